import { sharedArray } from '../../parallel/shared-arrays.ts'
import { release } from '../../containers/release.ts'
import { sortByWordBefore } from '../sort-by-word-before.ts'
import { startsOf } from '../../containers/starts.ts'
import { lineCount, SENTENCE_END } from '../token-lines.ts'
import { MAX_PHRASE_LENGTH } from './phrase-table.ts'
import { type AlignedSide, markWords } from './word-marks.ts'

/** One language of a word-aligned corpus, with a suffix array. */
export interface CorpusSide {
  /** The lines, with `BOUNDARY` around each. A line without links is all `BOUNDARY`. */
  words: Int32Array
  /** Each word's links and lexical cost, as `markWords` packs them. */
  marks: Int32Array
  /** The position of the boundary before each line. */
  lineStarts: Int32Array
  /** The line at every `1 << BLOCK_BITS`th position. */
  blockLines: Int32Array
  /** All positions, sorted by the `MAX_PHRASE_LENGTH` words that start there. */
  suffixes: Int32Array
  /** This holds the place in `suffixes` at which the suffixes of each first word start. */
  wordStarts: Int32Array
}

export const BOUNDARY = SENTENCE_END
const BLOCK_BITS = 4

/** Gives the line of a position, or one shortly before it. */
export const lineNear = ({ blockLines }: CorpusSide, position: number): number => blockLines[position >> BLOCK_BITS]

export function lineOf(side: CorpusSide, position: number): number {
  let line = lineNear(side, position)
  while (side.lineStarts[line + 1] < position) line++
  return line
}

export function indexSide(input: AlignedSide): CorpusSide {
  const { tokens, starts, vocabularySize } = input.bitext[input.side]
  const lines = lineCount({ starts })
  const lineStarts = sharedArray(Int32Array, lines + 1)
  for (let line = 0; line <= lines; line++) lineStarts[line] = starts[line] - starts[0] + line
  const words = sharedArray(Int32Array, lineStarts[lines] + 1).fill(BOUNDARY)
  const blockLines = sharedArray(Int32Array, (words.length >> BLOCK_BITS) + 1)
  for (let line = 0, block = 0; line < lines; line++) {
    while (block << BLOCK_BITS <= lineStarts[line + 1]) blockLines[block++] = line
    if (input.alignment.starts[line] === input.alignment.starts[line + 1]) continue
    for (let i = starts[line], at = lineStarts[line] + 1; i < starts[line + 1]; i++) words[at++] = tokens[i]
  }
  const counts = new Int32Array(vocabularySize)
  for (let i = 0; i < words.length; i++) counts[words[i]]++
  const wordStarts = startsOf(counts)
  const marks = markWords(input, lineStarts)
  return { words, marks, lineStarts, blockLines, wordStarts, suffixes: sortSuffixes(words, wordStarts) }
}

/** Each pass makes the order one word deeper. */
function sortSuffixes(words: Int32Array, wordStarts: Int32Array): Int32Array {
  const { length } = words
  const suffixes = sharedArray(Int32Array, length)
  const other = new Int32Array(length)
  let [sorted, spare]: Int32Array[] = MAX_PHRASE_LENGTH % 2 === 0 ? [suffixes, other] : [other, suffixes]
  for (let i = 0; i < length; i++) sorted[i] = i
  for (let pass = 0; pass < MAX_PHRASE_LENGTH; pass++) {
    sortByWordBefore(words, wordStarts, { positions: sorted }, { positions: spare })
    ;[sorted, spare] = [spare, sorted]
  }
  release(other)
  return suffixes
}

/** Finds phrases word by word. The phrase found so far starts at `suffixes[start]` up to `suffixes[end]`. */
export class PhraseFinder {
  start = 0
  end = 0
  private readonly side: CorpusSide

  constructor(side: CorpusSide) {
    this.side = side
  }

  /** Says whether the phrase `words[from..to]` occurs. */
  find(words: Int32Array, from: number, to: number): boolean {
    let found = true
    for (let i = from; found && i < to; i++) found = this.narrow(i - from, words[i])
    return found
  }

  /** Says whether the first `depth` words found so far occur with `word` after them. */
  narrow(depth: number, word: number): boolean {
    const { wordStarts } = this.side
    if (word === BOUNDARY || word >= wordStarts.length - 1) this.end = this.start
    else if (depth === 0) {
      this.start = wordStarts[word]
      this.end = wordStarts[word + 1]
    } else {
      this.start = this.firstFrom(depth, word)
      this.end = this.firstFrom(depth, word + 1)
    }
    return this.start < this.end
  }

  private firstFrom(depth: number, word: number): number {
    const { words, suffixes } = this.side
    let { start: low, end: high } = this
    while (low < high) {
      const middle = (low + high) >>> 1
      if (words[suffixes[middle] + depth] < word) low = middle + 1
      else high = middle
    }
    return low
  }
}
