import { DOUBLE_OR_NOTHING_FROM, type Interval } from '#shared/scores.ts'
import { rowCount, type Scorer, type Statistics } from '../metrics/statistics.ts'
import { Draws } from './draws.ts'
import { PackedRows } from './packed-rows.ts'
import { sumRandomHalves } from './random-sums.ts'

/** With fewer units than this, a bootstrap interval would be far too narrow. */
export const MIN_UNITS_FOR_INTERVAL = 5

/** The score of each resample of the rows. One seed draws the same rows for every system, so resamples are paired. */
export function bootstrapScores(scorer: Scorer, units: Statistics, resamples: number, seed: number): Float64Array {
  const count = rowCount(units)
  const [packed, draws] = [new PackedRows(units), new Draws(seed)]
  const picks = new Int32Array(count)
  if (count >= DOUBLE_OR_NOTHING_FROM) {
    const doubled = sumRandomHalves(
      packed,
      picks.map((_, row) => row),
      resamples,
      draws,
    ).map((sum) => 2 * sum)
    return new Float64Array(resamples).map((_, resample) => scorer.score(doubled, resample * scorer.width))
  }
  const sums = new Float64Array(scorer.width)
  const scores = new Float64Array(resamples)
  for (let resample = 0; resample < resamples; resample++) {
    draws.resample(picks, count)
    for (let k = 0; k < sums.length; k++) sums[k] = 0
    packed.add(picks, 0, count, sums, 0)
    scores[resample] = scorer.score(sums, 0)
  }
  return scores
}

/** The middle 95%. */
export function percentileInterval(scores: Float64Array): Interval {
  const tail = Math.floor(scores.length / 40)
  return [fromEnd(scores, tail, 1), fromEnd(scores, tail, -1)]
}

/** The score with `rank` others below it, or above it if `sign` is -1. A sort would take longer than the resampling. */
function fromEnd(scores: Float64Array, rank: number, sign: 1 | -1): number {
  const lowest = new Float64Array(rank + 1).fill(Infinity)
  for (let i = 0; i < scores.length; i++) {
    const score = sign * scores[i]
    if (score >= lowest[rank]) continue
    let at = rank
    for (; at > 0 && lowest[at - 1] > score; at--) lowest[at] = lowest[at - 1]
    lowest[at] = score
  }
  return sign * lowest[rank]
}
