import { sharedArray } from '../../parallel/shared-arrays.ts'
import { CELL, CELL_MASK, homeSlot, LOG_UNIT, LONGEST_LIST, PAGE_BITS, ROOT } from './language-model.ts'
import type { Ngrams } from './ngram-counts.ts'

const SLOTS_PER_WORD = 1.6

const slotsFor = (words: number): number => (words <= LONGEST_LIST ? words : Math.ceil(words * SLOTS_PER_WORD))
const storedLog = (value: number): number => Math.round(Math.log(value) / LOG_UNIT)

/** Lays out the blocks of a `LanguageModel`. */
export class ModelWriter {
  readonly pages: Int32Array[]

  constructor(vocabularySize: number) {
    this.pages = [sharedArray(Int32Array, (1 + vocabularySize) * CELL)]
    this.pages[0][2] = vocabularySize
  }

  /** The state that each n-gram leads to: a new block if a `longer` one continues it, or else its suffix's state. */
  addStates({ suffixes }: Ngrams, shorterStates: Int32Array, longer?: Ngrams): Int32Array {
    const states = new Int32Array(suffixes.length)
    if (longer) for (let i = 0; i < longer.contexts.length; i++) states[longer.contexts[i]]++
    let ngram = 0
    while (ngram < states.length) {
      let end = ngram
      let size = 0
      for (; end < states.length && size <= CELL_MASK; end++) if (states[end] > 0) size += 1 + slotsFor(states[end])
      const page = this.pages.length << PAGE_BITS
      const cells = sharedArray(Int32Array, size * CELL)
      if (size > 0) this.pages.push(cells)
      for (let cell = 0; ngram < end; ngram++) {
        const slots = slotsFor(states[ngram])
        states[ngram] = shorterStates[suffixes[ngram]]
        if (slots === 0) continue
        cells[cell * CELL + 1] = states[ngram]
        cells[cell * CELL + 2] = slots
        states[ngram] = page | cell
        cell += 1 + slots
      }
    }
    return states
  }

  setBackoff(state: number, weight: number): void {
    this.pages[state >> PAGE_BITS][(state & CELL_MASK) * CELL] = storedLog(weight)
  }

  addWord(state: number, word: number, probability: number, next: number): void {
    const cells = this.pages[state >> PAGE_BITS]
    const block = (state & CELL_MASK) * CELL
    const slots = cells[block + 2]
    let slot = state === ROOT ? word : slots <= LONGEST_LIST ? 0 : homeSlot(word, slots)
    while (cells[block + (1 + slot) * CELL] !== 0) slot = (slot + 1) % slots
    const at = block + (1 + slot) * CELL
    cells[at] = word + 1
    cells[at + 1] = storedLog(probability)
    cells[at + 2] = next
  }
}
