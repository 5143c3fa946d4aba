import { bleu, closerLength, MATCHES, REFERENCE_LENGTH, TOTALS } from '../../metrics/bleu.ts'
import { NgramMatcher } from '../../metrics/ngram-matcher.ts'
import { Decoder, type DecodingTask } from '../decode/decoder.ts'
import { PathFeatures } from '../decode/path-features.ts'
import { GrowingArray } from '../growing-array.ts'
import { mixHash } from '../sequence-set.ts'
import { lineAt, type TokenLines } from '../token-lines.ts'

export const BLEU_ORDER = MATCHES - TOTALS

/** Translations of some sentences. Sentence `i` has the candidates `starts[i]` up to `starts[i + 1]`. */
export interface Candidates {
  starts: Int32Array
  /** A row of features, and a row of BLEU statistics, for each candidate. */
  features: Float32Array
  statistics: Int32Array
  /** A hash of each candidate's words. */
  hashes: Int32Array
}

export interface CandidatesTask extends DecodingTask {
  references: TokenLines[]
  count: number
}

/** The n-best list of each line, best first. */
export function listCandidates({ system, weights, beam, text, lines, references, count }: CandidatesTask): Candidates {
  const decoder = new Decoder(system, weights, beam)
  const matcher = new NgramMatcher(BLEU_ORDER)
  const pathFeatures = new PathFeatures(system, decoder.lattice)
  const [starts, statistics, hashes] = [0, 1, 2].map(() => new GrowingArray(Int32Array))
  const features = new GrowingArray(Float32Array)
  starts.push(0)
  for (const line of lines) {
    const given = references.map((lines) => lineAt(lines, line)).filter((words) => words.length > 0)
    const symbols = given.map((ids) => ({ ids, length: ids.length }))
    decoder.decode(text, line)
    pathFeatures.restart()
    for (let rank = 0; rank < count && decoder.paths.next(); rank++) {
      const vector = pathFeatures.of(decoder.paths.arcs)
      const row = features.extend(vector.length)
      for (let i = 0; i < vector.length; i++) features.values[row + i] = vector[i]

      const { values: ids, length } = decoder.paths.words
      let hash = length
      for (let i = 0; i < length; i++) hash = mixHash(hash, ids[i])
      hashes.push(hash)

      const at = statistics.extend(bleu.width)
      matcher.load({ ids, length })
      let closest = Infinity
      for (const reference of symbols) {
        matcher.match(reference)
        closest = closerLength(length, closest, reference.length)
      }
      statistics.values[at + REFERENCE_LENGTH] = closest
      for (let n = 0; n < BLEU_ORDER; n++) {
        statistics.values[at + TOTALS + n] = Math.max(0, length - n)
        statistics.values[at + MATCHES + n] = matcher.matches[n]
      }
    }
    starts.push(hashes.length)
  }
  return {
    starts: starts.toShared(),
    features: features.toShared(),
    statistics: statistics.toShared(),
    hashes: hashes.toShared(),
  }
}
