import { sharedArray } from '../../parallel/shared-arrays.ts'

/** Pair counts are whole numbers of this fraction of a link, so that their sums do not depend on the order. */
export const COUNT_UNIT = 1 / 64

/** Visits pairs of a source and a target stem, each once, with its count in `COUNT_UNIT`s. */
export type ForEachPair = (visit: (source: number, target: number, count: number) => void) => void

/**
 * How strongly pairs of stems are linked; both directions share it. Only pairs that were ever likely are kept. Source
 * stem `s` owns the cells from `rows[s]` up to `rows[s + 1]`: a small hash table, whose size is a power of two, in which
 * cell `c` has target stem + 1 at `targets[c]` and its weight at `weights[c]`.
 */
export interface TranslationTable {
  rows: Int32Array
  targets: Int32Array
  weights: Float32Array
}

/** A sparse prior: what was seen once or less counts for little, as with variational Bayes. */
const DISCOUNT = 1
const SMALLEST_COUNT = 0.1 / COUNT_UNIT

export const hashStem = (stem: number): number => Math.imul(stem + 1, 0x9e3779b1) >>> 8

export function buildTable(sourceSize: number, forEachPair: ForEachPair): TranslationTable {
  const sizes = new Int32Array(sourceSize)
  forEachPair((source, _target, count) => {
    if (count >= SMALLEST_COUNT) sizes[source]++
  })
  const rows = sharedArray(Int32Array, sourceSize + 1)
  // Most look-ups miss, and in a row that is mostly empty they do so at once.
  for (let source = 0; source < sourceSize; source++)
    rows[source + 1] = rows[source] + 2 ** (32 - Math.clz32(sizes[source] * 3))

  const targets = sharedArray(Int32Array, rows[sourceSize])
  const weights = sharedArray(Float32Array, rows[sourceSize])
  forEachPair((source, target, count) => {
    if (count < SMALLEST_COUNT) return
    const row = rows[source]
    const mask = rows[source + 1] - row - 1
    let slot = hashStem(target) & mask
    while (targets[row + slot] !== 0) slot = (slot + 1) & mask
    const links = count * COUNT_UNIT
    targets[row + slot] = target + 1
    weights[row + slot] = (links * links) / (links + DISCOUNT)
  })
  return { rows, targets, weights }
}
