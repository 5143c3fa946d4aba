import { type Scorer, type Statistics, sumRows } from '../metrics/statistics.ts'
import { Draws } from './draws.ts'
import { pValue } from './p-values.ts'
import { PackedRows } from './packed-rows.ts'

/** Segments are swapped eight at a time: one random byte picks one of a block's 256 subsets, summed beforehand. */
const BLOCK = 8
const BLOCKS_PER_TABLE = 64

/** Two-sided paired approximate randomization: the p of the difference between two systems on the same segments. */
export function pairedRandomization(
  scorer: Scorer,
  baseline: Statistics,
  system: Statistics,
  trials: number,
  seed: number,
): number {
  const { width } = scorer
  const moved = swappedSums(differences(baseline, system), trials, new Draws(seed))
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

/** System minus baseline, for the segments where swapping them changes anything. */
function differences(baseline: Statistics, system: Statistics): Statistics {
  const { width } = baseline
  const values = new Float64Array(baseline.values.length)
  let length = 0
  for (let at = 0; at < values.length; at += width) {
    let differs = false
    for (let k = 0; k < width; k++) {
      values[length + k] = system.values[at + k] - baseline.values[at + k]
      differs ||= values[length + k] !== 0
    }
    if (differs) length += width
  }
  return { width, values: values.subarray(0, length) }
}

/** For each trial, the sum of a random half of the rows. */
function swappedSums({ width, values }: Statistics, trials: number, draws: Draws): Float64Array {
  const sums = new Float64Array(trials * width)
  const picks = new Int32Array(BLOCKS_PER_TABLE)
  const step = BLOCKS_PER_TABLE * BLOCK * width
  for (let start = 0; start < values.length; start += step) {
    const rows = values.subarray(start, start + step)
    const blocks = Math.ceil(rows.length / width / BLOCK)
    const table = new PackedRows(subsetSums({ width, values: rows }, blocks))
    for (let trial = 0; trial < trials; trial++) {
      const bits = draws.next((blocks + 3) >> 2)
      for (let b = 0; b < blocks; b++) picks[b] = (b << BLOCK) | ((bits[b >> 2] >>> (BLOCK * (b & 3))) & 0xff)
      table.add(picks, 0, blocks, sums, trial * width)
    }
  }
  return sums
}

/** Row `block * 256 + subset` sums the block's rows whose bits are set in `subset`. */
function subsetSums({ width, values }: Statistics, blocks: number): Statistics {
  const sums = new Float64Array((blocks << BLOCK) * width)
  for (let row = 0; row < values.length / width; row++) {
    const first = (Math.floor(row / BLOCK) << BLOCK) * width
    const half = width << (row % BLOCK)
    for (let at = first; at < first + half; at += width) {
      for (let k = 0; k < width; k++) sums[at + half + k] = sums[at + k] + values[row * width + k]
    }
  }
  return { width, values: sums }
}
