import { bleu } from '../../metrics/bleu.ts'
import { sharedArray } from '../../parallel/shared-arrays.ts'
import { joinArrays } from '../growing-array.ts'
import { SequenceSet } from '../sequence-set.ts'
import { joinStarts } from '../starts.ts'
import { lineCount } from '../token-lines.ts'
import type { Candidates } from './candidates.ts'

/** The oldest candidates of a sentence beyond this many are forgotten: they came from the worst weights. */
const POOL_LIMIT = 300

export const featureCount = (pool: Candidates): number => pool.features.length / pool.hashes.length

export const joinCandidates = (parts: Candidates[]): Candidates => ({
  starts: joinStarts(parts.map((part) => part.starts)),
  features: joinArrays(
    Float32Array,
    parts.map((part) => part.features),
  ),
  statistics: joinArrays(
    Int32Array,
    parts.map((part) => part.statistics),
  ),
  hashes: joinArrays(
    Int32Array,
    parts.map((part) => part.hashes),
  ),
})

/** Each sentence's distinct candidates from some rounds, given newest first. */
export function poolCandidates(rounds: Candidates[]): Candidates {
  const sentences = lineCount(rounds[0])
  const starts = sharedArray(Int32Array, sentences + 1)
  const places = rounds.map(({ hashes }) => new Int32Array(hashes.length).fill(-1))
  const seen = new SequenceSet()
  for (let sentence = 0; sentence < sentences; sentence++) {
    seen.clear()
    rounds.forEach((round, age) => {
      for (let i = round.starts[sentence]; i < round.starts[sentence + 1] && seen.size < POOL_LIMIT; i++) {
        const { size } = seen
        if (seen.add(round.hashes, i, i + 1) === size) places[age][i] = starts[sentence] + size
      }
    })
    starts[sentence + 1] = starts[sentence] + seen.size
  }
  const size = starts[sentences]
  const width = featureCount(rounds[0])
  const features = sharedArray(Float32Array, size * width)
  const statistics = sharedArray(Int32Array, size * bleu.width)
  const hashes = sharedArray(Int32Array, size)
  rounds.forEach((round, age) =>
    places[age].forEach((place, i) => {
      if (place < 0) return
      for (let j = 0; j < width; j++) features[place * width + j] = round.features[i * width + j]
      for (let j = 0; j < bleu.width; j++) statistics[place * bleu.width + j] = round.statistics[i * bleu.width + j]
      hashes[place] = round.hashes[i]
    }),
  )
  return { starts, features, statistics, hashes }
}

export function modelScores({ features }: Candidates, weights: Float64Array): Float64Array {
  const width = weights.length
  const scores = new Float64Array(features.length / width)
  for (let candidate = 0, at = 0; candidate < scores.length; candidate++) {
    let score = 0
    for (let i = 0; i < width; i++) score += weights[i] * features[at++]
    scores[candidate] = score
  }
  return scores
}

/** Each sentence's candidate of the highest score. */
export function bestCandidates(pool: Candidates, weights: Float64Array): Int32Array {
  const scores = modelScores(pool, weights)
  return Int32Array.from(pool.starts.subarray(0, -1), (first, sentence) => {
    let best = first
    for (let i = first + 1; i < pool.starts[sentence + 1]; i++) if (scores[i] > scores[best]) best = i
    return best
  })
}

/** The summed BLEU statistics of one candidate a sentence. */
export function sumStatistics({ statistics }: Candidates, chosen: Iterable<number>): Float64Array {
  const sums = new Float64Array(bleu.width)
  for (const candidate of chosen) for (let i = 0; i < bleu.width; i++) sums[i] += statistics[candidate * bleu.width + i]
  return sums
}
