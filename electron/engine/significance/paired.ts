import { rowCount, type Scorer, type Statistics, sumRows } from '../metrics/statistics.ts'
import { Draws } from './draws.ts'
import { pValue } from './p-values.ts'
import { PackedRows } from './packed-rows.ts'
import { sumRandomHalves } from './random-sums.ts'

/** Two-sided paired approximate randomization: the p of the difference between two systems on the same segments. */
export function pairedRandomization(
  scorer: Scorer,
  baseline: Statistics,
  system: Statistics,
  trials: number,
  seed: number,
): number {
  const { width } = scorer
  const { differences, differing } = subtract(system, baseline)
  const moved = sumRandomHalves(new PackedRows(differences), differing, trials, new Draws(seed))
  const [baselineSums, systemSums] = [sumRows(baseline), sumRows(system)]
  const pair = new Float64Array(2 * width)
  const gaps = new Float64Array(trials).map((_, trial) => {
    for (let k = 0; k < width; k++) {
      pair[k] = baselineSums[k] + moved[trial * width + k]
      pair[width + k] = systemSums[k] - moved[trial * width + k]
    }
    return Math.abs(scorer.score(pair) - scorer.score(pair, width))
  })
  return pValue(Math.abs(scorer.score(baselineSums) - scorer.score(systemSums)), gaps)
}

/** What swapping each segment moves from one system to the other, and the segments where that is anything. */
function subtract(system: Statistics, baseline: Statistics): { differences: Statistics; differing: Int32Array } {
  const { width } = baseline
  const values = new Float64Array(baseline.values.length)
  const differing: number[] = []
  for (let row = 0; row < rowCount(baseline); row++) {
    let differs = false
    for (let at = row * width; at < (row + 1) * width; at++) {
      values[at] = system.values[at] - baseline.values[at]
      differs ||= values[at] !== 0
    }
    if (differs) differing.push(row)
  }
  return { differences: { width, values }, differing: Int32Array.from(differing) }
}
