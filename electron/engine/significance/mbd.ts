import { type Scorer, type Statistics, sumByGroup } from '../metrics/statistics.ts'
import type { Design } from './design.ts'
import { Draws } from './draws.ts'
import { groupCount, groupMembers, type Groups } from './groups.ts'
import { pValue } from './p-values.ts'
import { PackedRows } from './packed-rows.ts'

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

/** The units of a stratum are `order[from]` to `order[to - 1]`. Its largest category takes what the others leave. */
interface Stratum {
  from: number
  to: number
  drawn: { category: number; count: number }[]
  drawnCount: number
  largest: number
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

  const { order, strata } = arrange(category, stratum)
  const [packed, draws] = [new PackedRows(statistics), new Draws(seed)]
  const sums = new Float64Array(trials * categories * width)
  const [total, part] = [new Float64Array(width), new Float64Array(width)]
  // A stratum does all of its trials at once, while its rows are in the processor's cache.
  for (const { from, to, drawn, drawnCount, largest } of strata) {
    packed.add(order, from, to, total.fill(0), 0)
    for (let trial = 0; trial < trials; trial++) {
      const rest = (trial * categories + largest) * width
      for (let k = 0; k < width; k++) sums[rest + k] += total[k]
      draws.shuffleFront(order, from, from + drawnCount, to)
      let start = from
      for (const { category, count } of drawn) {
        packed.add(order, start, (start += count), part, 0)
        const own = (trial * categories + category) * width
        for (let k = 0; k < width; k++) {
          sums[own + k] += part[k]
          sums[rest + k] -= part[k]
          part[k] = 0
        }
      }
    }
  }
  const nullMbds = new Float64Array(trials).map((_, trial) => mbdOf(sums, trial))
  const mixed = strata.filter(({ drawnCount }) => drawnCount > 0).map(({ from }) => stratum[order[from]])
  return { mbd, p: pValue(mbd, nullMbds), nullMbds, mixedStrata: mixed }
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

function arrange(category: Groups, stratum: Groups): { order: Int32Array; strata: Stratum[] } {
  const order = new Int32Array(category.length)
  const strata: Stratum[] = []
  let from = 0
  for (const members of groupMembers(stratum)) {
    if (members.length === 0) continue
    const counts = new Map<number, number>()
    for (const unit of members) counts.set(category[unit], (counts.get(category[unit]) ?? 0) + 1)
    const bySize = Array.from(counts, ([category, count]) => ({ category, count })).sort((a, b) => b.count - a.count)
    const [largest, ...drawn] = bySize
    const to = from + members.length
    order.set(members, from)
    strata.push({ from, to, drawn, drawnCount: members.length - largest.count, largest: largest.category })
    from = to
  }
  return { order, strata }
}
