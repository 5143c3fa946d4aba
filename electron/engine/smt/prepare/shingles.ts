import { kindOf, LETTER, UNSPACED } from '../../text/characters.ts'

const IGNORED = 1
const SEPARATOR = 2
const folded = new Uint16Array(0x10000)

function fold(unit: number): number {
  const character = String.fromCharCode(unit)
  if (/['’‘´`\u0640\p{M}\p{Cf}]/u.test(character)) return IGNORED
  return kindOf(unit) < UNSPACED ? SEPARATOR : character.toLowerCase().normalize('NFD').charCodeAt(0)
}

/** A Chinese character says about as much as this many letters. */
const UNSPACED_WEIGHT = 3

/** Receives a run of four words as two hashes, and where it starts and ends, in letters since the start of the text. */
export type TakeShingle = (first: number, second: number, start: number, end: number, firstLine: number) => void

/** A whole line as two hashes of its words, and its length. */
export interface LinePrint {
  first: number
  second: number
  letters: number
}

/** Reads lines as one stream of words, blind to case, accents, punctuation and where the lines were cut. */
export class Shingles {
  /** Letters read so far. */
  position = 0
  /** Lines read so far. */
  line = 0
  private readonly take: TakeShingle
  /** The last four words, in a ring. */
  private readonly hashes = new Int32Array(4)
  private readonly starts = new Float64Array(4)
  private readonly lines = new Int32Array(4)
  private words = 0
  private print: LinePrint = { first: 0, second: 0, letters: 0 }

  constructor(take: TakeShingle) {
    this.take = take
  }

  /** No shingle will span this point. */
  breakOff(): void {
    this.words = 0
  }

  read(text: string): LinePrint {
    this.print = { first: 0, second: 0, letters: 0 }
    let hash = 0
    let length = 0
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at)
      const letter = folded[unit] || (folded[unit] = fold(unit))
      if (letter === IGNORED) continue
      if (letter !== SEPARATOR && (unit < 0xe00 || kindOf(unit) >= LETTER)) {
        hash = Math.imul(hash ^ letter, 0x01000193)
        length++
        continue
      }
      if (length > 0) this.addWord(hash, length)
      hash = length = 0
      if (letter !== SEPARATOR) this.addWord(letter, UNSPACED_WEIGHT)
    }
    if (length > 0) this.addWord(hash, length)
    this.line++
    return this.print
  }

  private addWord(hash: number, length: number): void {
    const { hashes, starts, print } = this
    print.first = Math.imul(print.first ^ hash, 0x9e3779b1) >>> 2
    print.second = (Math.imul(print.second, 0x01000193) + hash) | 0
    print.letters += length
    const newest = this.words++ & 3
    hashes[newest] = hash
    starts[newest] = this.position
    this.lines[newest] = this.line
    this.position += length
    if (this.words < 4) return
    const oldest = (newest + 1) & 3
    const first = (Math.imul(hashes[oldest], 0x9e3779b1) ^ hashes[(oldest + 1) & 3]) & 0x3fffffff
    this.take(
      first,
      Math.imul(hashes[(oldest + 2) & 3], 0x9e3779b1) ^ hash,
      starts[oldest],
      this.position,
      this.lines[oldest],
    )
  }
}
