import { withRoom } from '../../containers/growing.ts'
import { MAX_ALIGNED_LENGTH } from '../token-lines.ts'
import { BOUNDARY, type CorpusSide, lineNear, lineOf } from './corpus-side.ts'
import { DISCONTINUOUS, MAX_PHRASE_LENGTH, MONOTONE, SWAP } from './phrase-table.ts'
import { firstLink, lastLink } from './word-marks.ts'

/** A phrase can grow over unaligned words at either end, within the longest length. */
const MOST_SPANS = (MAX_PHRASE_LENGTH * (MAX_PHRASE_LENGTH + 1)) / 2

/** Finds the spans on the other side that form a phrase pair with one occurrence of a phrase (Och and Ney). */
export class Projection {
  /** The line of the last occurrence projected, and its spans as positions on the other side. */
  line = 0
  readonly starts = new Int32Array(MOST_SPANS)
  readonly ends = new Int32Array(MOST_SPANS)
  private readonly from: CorpusSide
  private readonly to: CorpusSide
  /** The first and last place of the phrase in its line, counted from 1. */
  private firstPlace = 0
  private lastPlace = 0
  /** What `readAhead` reads is kept only so that the compiler cannot leave the reading out. */
  private read = new Int32Array(0)

  constructor(from: CorpusSide, to: CorpusSide) {
    this.from = from
    this.to = to
  }

  /**
   * Brings what projecting some positions will read into the processor's cache. Here the scattered reads overlap, where
   * `project` would wait for each in turn.
   */
  readAhead(positions: Int32Array, count: number): void {
    const { from, to } = this
    const read = (this.read = withRoom(this.read, count))
    for (let i = 0; i < count; i++) {
      const line = lineNear(from, positions[i])
      read[i] = from.lineStarts[line] ^ to.lineStarts[line] ^ from.marks[positions[i]]
    }
    for (let i = 0; i < count; i++)
      read[i] = to.lineStarts[lineOf(from, positions[i])] + firstLink(from.marks[positions[i]])
    for (let i = 0; i < count; i++) read[i] = to.marks[read[i]] ^ to.words[read[i]]
  }

  /** Returns the number of spans. */
  project(position: number, length: number): number {
    const { from, to } = this
    let first = MAX_ALIGNED_LENGTH
    let last = 0
    for (let i = position; i < position + length; i++) {
      const mark = from.marks[i]
      if (firstLink(mark) === 0) continue
      first = Math.min(first, firstLink(mark))
      last = Math.max(last, lastLink(mark))
    }
    if (last === 0 || last - first >= MAX_PHRASE_LENGTH) return 0

    this.line = lineOf(from, position)
    this.firstPlace = position - from.lineStarts[this.line]
    this.lastPlace = this.firstPlace + length - 1
    const [before, after] = [to.lineStarts[this.line], to.lineStarts[this.line + 1]]
    const [tightStart, tightEnd] = [before + first, before + last + 1]
    const { marks } = to
    for (let i = tightStart; i < tightEnd; i++) {
      const link = firstLink(marks[i])
      if (link !== 0 && (link < this.firstPlace || lastLink(marks[i]) > this.lastPlace)) return 0
    }

    let spans = 0
    for (let start = tightStart; tightEnd - start <= MAX_PHRASE_LENGTH; start--) {
      for (let end = tightEnd; end - start <= MAX_PHRASE_LENGTH; end++) {
        this.starts[spans] = start
        this.ends[spans++] = end
        if (end === after || firstLink(marks[end]) !== 0) break
      }
      if (start - 1 === before || firstLink(marks[start - 1]) !== 0) break
    }
    return spans
  }

  orientationToPrevious(span: number): number {
    const position = this.starts[span] - 1
    if (this.to.words[position] === BOUNDARY) return this.firstPlace === 1 ? MONOTONE : DISCONTINUOUS
    const mark = this.to.marks[position]
    if (firstLink(mark) === 0) return DISCONTINUOUS
    return lastLink(mark) === this.firstPlace - 1
      ? MONOTONE
      : firstLink(mark) === this.lastPlace + 1
        ? SWAP
        : DISCONTINUOUS
  }

  orientationToNext(span: number): number {
    const position = this.ends[span]
    if (this.to.words[position] === BOUNDARY) {
      const { lineStarts } = this.from
      return lineStarts[this.line] + this.lastPlace + 1 === lineStarts[this.line + 1] ? MONOTONE : DISCONTINUOUS
    }
    const mark = this.to.marks[position]
    if (firstLink(mark) === 0) return DISCONTINUOUS
    return firstLink(mark) === this.lastPlace + 1
      ? MONOTONE
      : lastLink(mark) === this.firstPlace - 1
        ? SWAP
        : DISCONTINUOUS
  }
}
