import { release } from '../../containers/release.ts'
import { sortByWordBefore } from '../sort-by-word-before.ts'
import { startsOf } from '../../containers/starts.ts'
import { lineCount, SENTENCE_END, SENTENCE_START, type TokenLines } from '../token-lines.ts'
import { loneState } from './language-model.ts'

/** The distinct n-grams of one order, sorted. Unigrams are numbered as the words are, seen or not. */
export interface Ngrams {
  lastWords: Int32Array
  /** Each n-gram less its first word, and less its last, as numbers among the next shorter n-grams. */
  suffixes: Int32Array
  contexts: Int32Array
  counts: Int32Array
  /** The n-grams that begin with word `w` are `byFirstWord[w]` up to `byFirstWord[w + 1]`. */
  byFirstWord: Int32Array
}

/**
 * Counts one order after another, each from the sorted occurrences of the one before, so nothing is ever hashed. An
 * n-gram whose middle is a lone context is only counted and not listed, since the model needs nothing else of it.
 */
export class NgramCounter {
  /** The lines with their sentence marks. */
  readonly text: Int32Array
  private readonly vocabularySize: number
  /** Where the n-grams of the latest order occur, sorted, and which n-gram each is. */
  private positions: Int32Array
  private occurring: Int32Array
  private order = 1
  private readonly lines: TokenLines
  /** This says how many n-grams of each order are not listed. Each of them occurs once. */
  readonly unlisted = [0, 0]

  constructor(lines: TokenLines) {
    this.lines = lines
    this.text = withSentenceMarks(lines)
    this.vocabularySize = lines.vocabularySize
    this.positions = new Int32Array(this.text.length)
    this.occurring = new Int32Array(this.text.length)
  }

  unigrams(): Ngrams {
    const { text, vocabularySize, positions, occurring } = this
    const counts = new Int32Array(vocabularySize)
    for (let i = 0; i < text.length; i++) counts[text[i]]++
    const next = startsOf(counts)
    for (let i = 0; i < text.length; i++) {
      const at = next[text[i]]++
      positions[at] = i
      occurring[at] = text[i]
    }
    const byFirstWord = new Int32Array(vocabularySize + 1).map((_, word) => word)
    const [suffixes, contexts] = [0, 1].map(() => new Int32Array(vocabularySize))
    return { lastWords: byFirstWord.subarray(0, -1), suffixes, contexts, counts, byFirstWord }
  }

  /** Writes the state of each n-gram of the latest order that occurs once, and has a word after it, into `states`. */
  markLone({ counts, lastWords }: Ngrams, states: Int32Array): void {
    const { positions, occurring, order } = this
    for (let i = 0; i < positions.length; i++) {
      const ngram = occurring[i]
      if (counts[ngram] === 1 && lastWords[ngram] !== SENTENCE_END)
        states[ngram] = loneState(positions[i] + order - 1, order)
    }
  }

  /**
   * Gives the next order after `shorter`, which must be the latest, and whose contexts have `contextStates`. Its last words
   * are left to `fillLastWords`. After the last order, the counter frees all its memory.
   */
  longer(shorter: Ngrams, contextStates: Int32Array, isLast: boolean): Ngrams {
    this.dropAfterLone(shorter.contexts, contextStates)
    const wordStarts = this.lengthen(isLast)
    if (isLast) release(this.text)
    const byFirstWord = countDistinct(this.occurring, wordStarts)
    const [lastWords, suffixes, contexts, counts] = [0, 1, 2, 3].map(() => new Int32Array(byFirstWord.at(-1)!))
    const ngrams = { lastWords, suffixes, contexts, counts, byFirstWord }
    for (let word = 0; word < this.vocabularySize; word++)
      this.numberNgrams(ngrams, byFirstWord[word], wordStarts[word], wordStarts[word + 1])
    if (isLast) release(this.occurring)
    findMiddles(ngrams, shorter)
    for (let word = 0; word < this.vocabularySize; word++) findContexts(ngrams, shorter, word)
    return ngrams
  }

  private dropAfterLone(contexts: Int32Array, contextStates: Int32Array): void {
    const { positions, occurring } = this
    let kept = 0
    for (let i = 0; i < positions.length; i++) {
      positions[kept] = positions[i]
      occurring[kept] = occurring[i]
      kept += +(contextStates[contexts[occurring[i]]] >= 0)
    }
    this.positions = positions.subarray(0, kept)
    this.occurring = occurring.subarray(0, kept)
  }

  /** Counts how many of the occurrences each word stands before, within their line. */
  private countWordsBefore(): Int32Array {
    const { text, positions } = this
    const counts = new Int32Array(this.vocabularySize)
    for (let i = 0; i < positions.length; i++) if (positions[i] > 0) counts[text[positions[i] - 1]]++
    counts[SENTENCE_END] = 0
    return counts
  }

  /**
   * Lengthens every occurrence by the word before it, so that `occurring` now names its suffix. Returns where each
   * first word's occurrences start.
   */
  private lengthen(isLast: boolean): Int32Array {
    const { text, positions, occurring } = this
    this.order++
    const starts = startsOf(this.countWordsBefore())
    this.unlisted.push(countOccurrences(this.lines, this.order) - starts.at(-1)!)
    this.positions = new Int32Array(isLast ? 0 : starts.at(-1)!)
    this.occurring = new Int32Array(starts.at(-1)!)
    sortByWordBefore(
      text,
      starts,
      { positions, labels: occurring },
      { positions: isLast ? undefined : this.positions, labels: this.occurring },
    )
    release(positions, occurring)
    return starts
  }

  /** Lists and counts the n-grams of the occurrences `start` up to `end`, which begin with the same word. */
  private numberNgrams({ suffixes, counts }: Ngrams, first: number, start: number, end: number): void {
    const { occurring } = this
    for (let i = start, ngram = first - 1, suffix = -1; i < end; i++) {
      ngram += +(occurring[i] !== suffix)
      suffixes[ngram] = suffix = occurring[i]
      counts[ngram]++
      occurring[i] = ngram
    }
  }
}

/** Counts how many n-grams of an order stand in some lines with their sentence marks. */
function countOccurrences({ starts }: TokenLines, order: number): number {
  let count = 0
  for (let line = 1; line < starts.length; line++) count += Math.max(0, starts[line] - starts[line - 1] + 3 - order)
  return count
}

/** Finds where each run would start if it held each of its sorted values only once. */
function countDistinct(values: Int32Array, starts: Int32Array): Int32Array {
  const inRun = (start: number, end: number): number => {
    let distinct = +(start < end)
    for (let i = start + 1; i < end; i++) distinct += +(values[i] !== values[i - 1])
    return distinct
  }
  const distinctStarts = new Int32Array(starts.length)
  for (let run = 1; run < starts.length; run++)
    distinctStarts[run] = distinctStarts[run - 1] + inRun(starts[run - 1], starts[run])
  return distinctStarts
}

export function fillLastWords({ lastWords, suffixes }: Ngrams, shorter: Ngrams): void {
  for (let ngram = 0; ngram < suffixes.length; ngram++) lastWords[ngram] = shorter.lastWords[suffixes[ngram]]
}

/** Gives each n-gram the context of its suffix, which is the n-gram's middle. */
function findMiddles({ suffixes, contexts }: Ngrams, shorter: Ngrams): void {
  for (let ngram = 0; ngram < suffixes.length; ngram++) contexts[ngram] = shorter.contexts[suffixes[ngram]]
}

/** Replaces the middle of each n-gram that begins with `word` by the shorter n-gram of that word and middle. */
function findContexts({ contexts, byFirstWord }: Ngrams, shorter: Ngrams, word: number): void {
  let context = shorter.byFirstWord[word]
  for (let ngram = byFirstWord[word]; ngram < byFirstWord[word + 1]; ngram++) {
    while (shorter.suffixes[context] !== contexts[ngram]) context++
    contexts[ngram] = context
  }
}

function withSentenceMarks(lines: TokenLines): Int32Array {
  const { tokens, starts } = lines
  const count = lineCount(lines)
  const text = new Int32Array(starts[count] - starts[0] + 2 * count)
  let at = 0
  for (let line = 0; line < count; line++) {
    text[at++] = SENTENCE_START
    for (let i = starts[line]; i < starts[line + 1]; i++) text[at++] = tokens[i]
    text[at++] = SENTENCE_END
  }
  return text
}
