import type { WordScorer } from '../lm/language-model.ts'
import { scorerOf } from '../lm/mixture.ts'
import { UNSEEN_REORDERING } from '../phrases/pair-scores.ts'
import { pairLinks, PHRASE_FEATURE_COUNT, REORDERING_VALUES, TO_NEXT, TO_PREVIOUS } from '../phrases/phrase-table.ts'
import { lineAt, SENTENCE_END } from '../token-lines.ts'
import { BestPaths } from './best-paths.ts'
import { orientationOf } from './lattice.ts'
import { END, NO_PAIR, OPTION_INTEGERS, PAIR, START, WORDS_END, WORDS_START } from './options.ts'
import { Search } from './search.ts'
import {
  DISTORTION,
  firstExtraFeature,
  LANGUAGE_MODELS,
  PASSED_THROUGH,
  REORDERING,
  type SourceText,
  type System,
  WORDS,
} from './system.ts'

export interface TranslatedPhrase {
  sourceStart: number
  sourceEnd: number
  targetStart: number
  targetEnd: number
  /** In the system's phrase table, or -1 for a word that was passed through. */
  pair: number
}

export interface Translation {
  words: number[]
  score: number
  /** In target order. */
  phrases: TranslatedPhrase[]
  links: [source: number, target: number][]
}

/** Some lines for one thread to decode. */
export interface DecodingTask {
  system: System
  weights: Float64Array
  beam: number
  text: SourceText
  lines: number[]
}

export function translateLines({ system, weights, beam, text, lines }: DecodingTask): Translation[] {
  const decoder = new Decoder(system, weights, beam)
  return lines.map((line) => {
    decoder.decode(text, line)
    decoder.paths.next()
    return decoder.translation()
  })
}

/** Decodes one sentence after another. Its `paths` step through the n-best list. */
export class Decoder {
  readonly paths: BestPaths
  private readonly system: System
  private readonly search: Search
  private readonly scorers: WordScorer[]
  private readonly startStates: number[] = []

  constructor(system: System, weights: Float64Array, beam: number) {
    this.system = system
    this.search = new Search(system, weights, beam)
    this.paths = new BestPaths(this.search.lattice)
    this.scorers = system.languageModels.map((mixture) => scorerOf([mixture]))
  }

  decode({ lines, copies }: SourceText, line: number): void {
    this.search.run(lineAt(lines, line), lineAt({ ...lines, tokens: copies }, line))
    this.paths.restart()
    this.scorers.forEach((scorer, i) => (this.startStates[i] = scorer.begin()))
  }

  /** The current path. */
  translation(): Translation {
    const { options, words, score } = this.paths
    const { integers } = this.search.lattice.options
    const translation: Translation = {
      words: [...words.values.subarray(0, words.length)],
      score,
      phrases: [],
      links: [],
    }
    for (let i = 0, targetStart = 0; i < options.length; i++) {
      const at = options.values[i] * OPTION_INTEGERS
      const [pair, sourceStart, sourceEnd] = [integers[at + PAIR], integers[at + START], integers[at + END]]
      const targetEnd = targetStart + integers[at + WORDS_END] - integers[at + WORDS_START]
      translation.phrases.push({ sourceStart, sourceEnd, targetStart, targetEnd, pair })
      for (const [source, target] of pair === NO_PAIR ? [[0, 0]] : pairLinks(this.system.table, pair)) {
        translation.links.push([sourceStart + source, targetStart + target])
      }
      targetStart = targetEnd
    }
    return translation
  }

  /** Sets `vector` to the current path's features. Weighted, they sum to its score. */
  features(vector: Float64Array): void {
    const { options, words } = this.paths
    const { integers, length } = this.search.lattice.options
    vector.fill(0)
    let [lastPair, lastStart, lastEnd] = [NO_PAIR, -1, 0]
    for (let i = 0; i <= options.length; i++) {
      const isPhrase = i < options.length
      const at = isPhrase ? options.values[i] * OPTION_INTEGERS : 0
      const start = isPhrase ? integers[at + START] : length
      const end = isPhrase ? integers[at + END] : length + 1
      const orientation = orientationOf(lastStart, lastEnd, start, end)
      vector[DISTORTION] -= Math.abs(start - lastEnd)
      if (i > 0) this.addReordering(vector, lastPair, TO_NEXT + orientation)
      if (!isPhrase) break
      lastPair = integers[at + PAIR]
      lastStart = start
      lastEnd = end
      this.addReordering(vector, lastPair, TO_PREVIOUS + orientation)
      this.addPair(vector, lastPair)
    }
    for (let model = 0; model < this.scorers.length; model++) {
      const scorer = this.scorers[model]
      let state = this.startStates[model]
      for (let i = 0; i <= words.length; i++) {
        vector[LANGUAGE_MODELS + model] += scorer.score(state, i < words.length ? words.values[i] : SENTENCE_END)
        state = scorer.next
      }
    }
  }

  private addReordering(vector: Float64Array, pair: number, value: number): void {
    const { reordering } = this.system.table
    vector[REORDERING + value] +=
      pair === NO_PAIR ? UNSEEN_REORDERING[value] : reordering[pair * REORDERING_VALUES + value]
  }

  private addPair(vector: Float64Array, pair: number): void {
    if (pair === NO_PAIR) {
      vector[PASSED_THROUGH]++
      vector[WORDS]++
      return
    }
    const { table, extra } = this.system
    for (let i = 0; i < PHRASE_FEATURE_COUNT; i++) vector[i] += table.features[pair * PHRASE_FEATURE_COUNT + i]
    const firstExtra = firstExtraFeature(this.system)
    for (let i = 0; i < extra.length; i++) vector[firstExtra + i] += extra[i].values[pair]
  }
}
