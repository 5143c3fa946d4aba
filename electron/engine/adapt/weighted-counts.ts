/**
 * Instance weighting. Counting each training line by a weight multiplies p(e|f) by the mean weight of the pair's lines
 * over that of the source phrase's, and p(f|e) likewise, so the logarithms of those means serve as features.
 */
import { sharedArray } from '../parallel/shared-arrays.ts'
import type { Occurrences } from '../smt/phrases/occurrences.ts'
import { lineCount } from '../smt/token-lines.ts'

/** The lines of group `g`, a tier or a document, have the weight `weights[g]`. The mean over the corpus is about 1. */
export interface LineWeights {
  groupOfLine: Int32Array
  weights: ArrayLike<number>
}

/** A phrase counts as seen this many more times with the weight 1. */
const PRIOR_COUNT = 0.5

export function logMeanWeight(
  { starts, lines }: Occurrences,
  item: number,
  { groupOfLine, weights }: LineWeights,
): number {
  let sum = PRIOR_COUNT
  for (let i = starts[item]; i < starts[item + 1]; i++) sum += weights[groupOfLine[lines[i]]]
  return Math.log(sum / (starts[item + 1] - starts[item] + PRIOR_COUNT))
}

export function logMeanWeights(occurrences: Occurrences, weights: LineWeights): Float32Array {
  const values = sharedArray(Float32Array, lineCount(occurrences))
  for (let item = 0; item < values.length; item++) values[item] = logMeanWeight(occurrences, item, weights)
  return values
}
