import { type Scorer, type Statistics, sumByGroup } from '../metrics/statistics.ts'
import type { Design } from './design.ts'
import { Draws } from './draws.ts'
import { groupCount, groupMembers, type Groups, groupSizes, pick } from './groups.ts'
import { pValue } from './p-values.ts'
import { PackedRows } from './packed-rows.ts'
import { addRandomParts } from './random-sums.ts'

/** MBD, the dialogue paper's equation 1: the mean absolute difference over all pairs of scores. */
export function meanBleuDifference(scores: ArrayLike<number>): number {
  const count = scores.length
  let total = 0
  for (let i = 1; i < count; i++) for (let j = 0; j < i; j++) total += Math.abs(scores[i] - scores[j])
  return (2 * total) / (count * count - count)
}

export interface PermutationTest {
  mbd: number
  p: number
  /** The MBD of each permutation. */
  nullMbds: Float64Array
  /** The strata with more than one category: only there can labels move. */
  mixedStrata: number[]
}

/** Whether categories differ by more than shuffled labels do. Categories are numbered from 0 without gaps. */
export function permutationTest(
  scorer: Scorer,
  segments: Statistics,
  design: Design,
  trials: number,
  seed: number,
): PermutationTest {
  const { width } = scorer
  const { statistics, category, stratum } = unitsOf(segments, design)
  const categories = groupCount(category)
  const scores = new Float64Array(categories)
  const mbdOf = (sums: ArrayLike<number>, trial: number) => {
    for (let c = 0; c < categories; c++) scores[c] = scorer.score(sums, (trial * categories + c) * width)
    return meanBleuDifference(scores)
  }
  const mbd = mbdOf(sumByGroup(statistics, category, categories).values, 0)

  const [packed, draws] = [new PackedRows(statistics), new Draws(seed)]
  const sums = new Float64Array(trials * categories * width)
  const parts = new Float64Array(sums.length)
  const mixedStrata: number[] = []
  groupMembers(stratum).forEach((units, number) => {
    if (units.length === 0) return
    const [largest, ...others] = categoriesBySize(category, units)
    const total = new Float64Array(width)
    packed.add(units, 0, units.length, total, 0)
    const dealt = parts.subarray(0, trials * others.length * width).fill(0)
    if (others.length > 0) {
      mixedStrata.push(number)
      addRandomParts(
        packed,
        units,
        others.map(({ size }) => size),
        draws,
        dealt,
      )
    }
    gather(
      sums,
      categories,
      total,
      dealt,
      largest.category,
      Int32Array.from(others, ({ category }) => category),
    )
  })
  const nullMbds = new Float64Array(trials).map((_, trial) => mbdOf(sums, trial))
  return { mbd, p: pValue(mbd, nullMbds), nullMbds, mixedStrata }
}

function categoriesBySize(category: Groups, units: Int32Array): { category: number; size: number }[] {
  const sizes = groupSizes(pick(category, units))
  return Array.from(sizes, (size, category) => ({ category, size }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size)
}

/** Adds a stratum to every trial's sums. Only its `others` were dealt out: the largest category takes what is left. */
function gather(
  sums: Float64Array,
  categories: number,
  total: Float64Array,
  dealt: Float64Array,
  largest: number,
  others: Int32Array,
): void {
  const width = total.length
  for (let trial = 0, at = 0; trial < sums.length; trial += categories * width) {
    const rest = trial + largest * width
    for (let k = 0; k < width; k++) sums[rest + k] += total[k]
    for (let part = 0; part < others.length; part++) {
      const own = trial + others[part] * width
      for (let k = 0; k < width; k++, at++) {
        sums[own + k] += dealt[at]
        sums[rest + k] -= dealt[at]
      }
    }
  }
}

/** The design with one row a unit. A unit with no labelled segment has category and stratum -1. */
export function unitsOf(segments: Statistics, { category, unit, stratum }: Design) {
  const count = unit ? groupCount(unit) : category.length
  const units = { category: new Int32Array(count).fill(-1), stratum: new Int32Array(count).fill(-1) }
  const unitOfSegment = new Int32Array(category.length).fill(-1)
  for (let i = 0; i < category.length; i++) {
    if (category[i] < 0) continue
    const own = (unitOfSegment[i] = unit ? unit[i] : i)
    units.category[own] = category[i]
    units.stratum[own] = stratum ? stratum[i] : 0
  }
  return { ...units, statistics: unit ? sumByGroup(segments, unitOfSegment, count) : segments }
}
