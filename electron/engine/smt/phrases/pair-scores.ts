import { sharedArray } from '../../parallel/shared-arrays.ts'
import { extractionCount, sampledCount } from './occurrences.ts'
import { MAX_PHRASE_LENGTH, ORIENTATIONS, PHRASE_FEATURE_COUNT, type PhraseTable } from './phrase-table.ts'

/** A pair seen once is seen again far less often than that, so every count loses this much. */
const DISCOUNT = 0.75
/** The orientations of a phrase pair that has not been seen, and how many extractions that expectation is worth. */
const ORIENTATION_PRIOR = [0.6, 0.1, 0.3]
const ORIENTATION_PRIOR_WEIGHT = 1.5

export const UNSEEN_REORDERING = Float32Array.from([...ORIENTATION_PRIOR, ...ORIENTATION_PRIOR], Math.log)

type CountedPairs = Omit<PhraseTable, 'features' | 'reordering'>

/** The values of `PHRASE_FEATURES`, in their order. */
export function scorePairs(table: CountedPairs, lexical: Float32Array, coherence: Float32Array): Float32Array {
  const { sources, targets, pairStarts, pairTargets, links, occurrences } = table
  const features = sharedArray(Float32Array, pairTargets.length * PHRASE_FEATURE_COUNT)
  for (let source = 0, at = 0; source < pairStarts.length - 1; source++) {
    const sourceLength = sources.starts[source + 1] - sources.starts[source]
    const sourceCount = extractionCount(occurrences.sources, source)
    for (let pair = pairStarts[source]; pair < pairStarts[source + 1]; pair++) {
      const target = pairTargets[pair]
      const targetLength = targets.starts[target + 1] - targets.starts[target]
      // Of a pair that a sample met once, nothing is known but that it occurs.
      const count = 1 + (sampledCount(occurrences.pairs, pair) - 1) * occurrences.pairs.scales[pair]
      const targetCount = Math.max(count, extractionCount(occurrences.targets, target))
      let linkedSources = 0
      let linkedTargets = 0
      for (let i = 0; i < targetLength; i++) {
        linkedSources |= links[pair * MAX_PHRASE_LENGTH + i]
        if (links[pair * MAX_PHRASE_LENGTH + i] !== 0) linkedTargets++
      }
      features[at++] = Math.log((count - DISCOUNT) / targetCount)
      features[at++] = lexical[2 * pair]
      features[at++] = Math.log((count - DISCOUNT) / sourceCount)
      features[at++] = lexical[2 * pair + 1]
      features[at++] = targetLength
      features[at++] = 1
      features[at++] = 1 / count
      features[at++] = 1 / sourceCount
      features[at++] = 1 / targetCount
      features[at++] = sourceLength - bitCount(linkedSources)
      features[at++] = targetLength - linkedTargets
      features[at++] = Math.log(coherence[source])
    }
  }
  return features
}

/** Turns each three counts into smoothed log probabilities, in place. */
export function scoreOrientations(counts: Float32Array): Float32Array {
  for (let at = 0; at < counts.length; at += ORIENTATIONS) {
    const total = counts[at] + counts[at + 1] + counts[at + 2] + ORIENTATION_PRIOR_WEIGHT
    for (let i = 0; i < ORIENTATIONS; i++) {
      counts[at + i] = Math.log((counts[at + i] + ORIENTATION_PRIOR_WEIGHT * ORIENTATION_PRIOR[i]) / total)
    }
  }
  return counts
}

function bitCount(bits: number): number {
  let count = 0
  for (; bits !== 0; bits &= bits - 1) count++
  return count
}
