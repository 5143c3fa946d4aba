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
  return new Float64Array(resamples).map(() => {
    draws.resample(picks, count)
    packed.add(picks, 0, count, sums.fill(0), 0)
    return scorer.score(sums)
  })
}

/** The middle 95%. */
export function percentileInterval(scores: Float64Array): Interval {
  const sorted = scores.toSorted()
  const tail = Math.floor(sorted.length / 40)
  return [sorted[tail], sorted[sorted.length - 1 - tail]]
}
