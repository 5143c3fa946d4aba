/** Adaptation to one document from its source text alone, through the training documents that share its words. */
import { sharedArray } from '../parallel/shared-arrays.ts'
import type { PairFeature } from '../smt/decode/system.ts'
import type { PhraseTable } from '../smt/phrases/phrase-table.ts'
import { startsOf } from '../smt/starts.ts'
import type { Bitext, TokenLines } from '../smt/token-lines.ts'
import { documentOfLines } from './lines.ts'
import type { LocalTable } from './local-table.ts'
import { logMeanWeight } from './weighted-counts.ts'

/** A training document's weight grows with this power of its cosine, above a floor that keeps every document in use. */
const SHARPNESS = Number(process.env.SHARP ?? 2)
const FLOOR = Number(process.env.FLOOR ?? 0.2)
/** The translations of this many nearest documents show which target words to expect. */
const NEIGHBOURS = Number(process.env.NEIGH ?? 50)
/** Added to a word's count there, and to the count that the whole corpus would lead one to expect. */
const PRIOR_COUNT = Number(process.env.DPRIOR ?? 2)

/** Word `w` stands in `documents[starts[w]]` up to `documents[starts[w + 1]]`, with its weight in their unit tf-idf vectors. */
export interface DocumentIndex {
  starts: Int32Array
  documents: Int32Array
  weights: Float32Array
}

const termWeight = (count: number, documentsWithWord: number, documents: number): number =>
  (1 + Math.log(count)) * Math.log((documents + 1) / documentsWithWord)

function countWords(tokens: Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>()
  for (const word of tokens) counts.set(word, (counts.get(word) ?? 0) + 1)
  return counts
}

const tokensOf = ({ tokens, starts }: TokenLines, documentStarts: Int32Array, document: number): Int32Array =>
  tokens.subarray(starts[documentStarts[document]], starts[documentStarts[document + 1]])

export function indexDocuments(text: TokenLines, documentStarts: Int32Array): DocumentIndex {
  const count = documentStarts.length - 1
  const frequencies = new Int32Array(text.vocabularySize)
  for (let document = 0; document < count; document++)
    for (const word of new Set(tokensOf(text, documentStarts, document))) frequencies[word]++
  const starts = startsOf(frequencies)
  const next = starts.slice()
  const documents = sharedArray(Int32Array, starts[frequencies.length])
  const weights = sharedArray(Float32Array, documents.length)
  for (let document = 0; document < count; document++) {
    const words = countWords(tokensOf(text, documentStarts, document))
    let squares = 0
    for (const [word, times] of words)
      squares += (weights[next[word]] = termWeight(times, frequencies[word], count)) ** 2
    for (const word of words.keys()) {
      weights[next[word]] /= Math.sqrt(squares)
      documents[next[word]++] = document
    }
  }
  return { starts, documents, weights }
}

export class SimilarDocuments {
  private readonly index: DocumentIndex
  private readonly target: TokenLines
  private readonly documentStarts: Int32Array
  private readonly documentOfLine: Int32Array
  private readonly targetCounts: Int32Array

  constructor(index: DocumentIndex, { target }: Bitext, documentStarts: Int32Array) {
    this.index = index
    this.target = target
    this.documentStarts = documentStarts
    this.documentOfLine = documentOfLines(documentStarts)
    this.targetCounts = new Int32Array(target.vocabularySize)
    for (let i = 0; i < target.tokens.length; i++) this.targetCounts[target.tokens[i]]++
  }

  /** How much each training document should count for a source text, with a mean of 1 over the training tokens. */
  weightsFor(source: Int32Array): Float64Array {
    const { starts, documents, weights } = this.index
    const cosines = new Float64Array(this.documentStarts.length - 1)
    for (const [word, times] of countWords(source)) {
      if (!(starts[word] < starts[word + 1])) continue
      const weight = termWeight(times, starts[word + 1] - starts[word], cosines.length)
      for (let i = starts[word]; i < starts[word + 1]; i++) cosines[documents[i]] += weight * weights[i]
    }
    const sharpened = cosines.map((cosine) => cosine ** SHARPNESS)
    const { starts: lineStarts, tokens } = this.target
    const size = (document: number) =>
      lineStarts[this.documentStarts[document + 1]] - lineStarts[this.documentStarts[document]]
    const mean = sharpened.reduce((sum, weight, document) => sum + weight * size(document), 0) / tokens.length
    return sharpened.map((weight) => (mean ? FLOOR + ((1 - FLOOR) * weight) / mean : 1))
  }

  /** The logarithm of how much likelier each target word is in the nearest documents than in all. */
  wordShifts(weights: Float64Array): (word: number) => number {
    const threshold = weights.toSorted().at(-NEIGHBOURS) ?? 0
    const nearest = [
      ...weights
        .keys()
        .filter((document) => weights[document] >= threshold)
        .take(2 * NEIGHBOURS),
    ]
    const meanWeight = nearest.reduce((sum, document) => sum + weights[document], 0) / nearest.length
    const counts = new Float32Array(this.targetCounts.length)
    let total = 0
    for (const document of nearest) {
      const tokens = tokensOf(this.target, this.documentStarts, document)
      const weight = weights[document] / meanWeight
      for (let i = 0; i < tokens.length; i++) counts[tokens[i]] += weight
      total += weight * tokens.length
    }
    const scale = total / this.target.tokens.length
    return (word) =>
      word < counts.length
        ? Math.log((counts[word] + PRIOR_COUNT) / (this.targetCounts[word] * scale + PRIOR_COUNT))
        : 0
  }

  /** For a local table whose first origin is `general`. */
  features({ table, origins: [origin] }: LocalTable, general: PhraseTable, source: Int32Array): PairFeature[] {
    const { pairStarts, pairTargets, targets } = table
    const weights = { groupOfLine: this.documentOfLine, weights: this.weightsFor(source) }
    const shiftOf = this.wordShifts(weights.weights)
    const [ofPair, ofSource, words] = [0, 1, 2].map(() => sharedArray(Float32Array, pairTargets.length))
    origin.sources.forEach((there, phrase) => {
      const mean = there < 0 ? 0 : logMeanWeight(general.occurrences.sources, there, weights)
      ofSource.fill(mean, pairStarts[phrase], pairStarts[phrase + 1])
    })
    origin.pairs.forEach((there, pair) => {
      if (there >= 0) ofPair[pair] = logMeanWeight(general.occurrences.pairs, there, weights)
      const target = pairTargets[pair]
      for (let i = targets.starts[target]; i < targets.starts[target + 1]; i++)
        words[pair] += shiftOf(targets.tokens[i])
    })
    return Object.entries({ pair: ofPair, source: ofSource, words }).map(([name, values]) => ({
      name: `document ${name}`,
      values,
    }))
  }
}
