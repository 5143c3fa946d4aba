import { FIRST_WORD, SENTENCE_END, SENTENCE_START } from '../token-lines.ts'
import { CELL, CELL_MASK, type LanguageModel, LOG_UNIT, PAGE_BITS, ROOT } from './language-model.ts'

const RESERVED_WORDS = ['<unk>', '<s>', '</s>']
const NEVER = '-99'

const log10 = (stored: number): string => ((stored * LOG_UNIT) / Math.LN10).toFixed(6)

/** The model in the ARPA text format, line by line. */
export function* arpaLines(model: LanguageModel, spell: (word: number) => string): Generator<string> {
  const { pages, counts } = model
  const highestOrder = counts.findLastIndex((count) => count > 0) + 1

  function* ngrams(state: number, context: string, wordsLeft: number, canContinue: boolean): Generator<string> {
    const cells = pages[state >> PAGE_BITS]
    const block = (state & CELL_MASK) * CELL
    for (let at = block + CELL; at <= block + cells[block + 2] * CELL; at += CELL) {
      if (cells[at] === 0) continue
      const word = cells[at] - 1
      const next = cells[at + 2]
      const ngram = context + (word < FIRST_WORD ? RESERVED_WORDS[word] : spell(word))
      const isContext = canContinue && word !== SENTENCE_END && next !== ROOT
      if (wordsLeft === 1) {
        const line = `${word === SENTENCE_START ? NEVER : log10(cells[at + 1])}\t${ngram}`
        yield isContext ? `${line}\t${log10(pages[next >> PAGE_BITS][(next & CELL_MASK) * CELL])}` : line
      } else if (word !== SENTENCE_END && next !== ROOT) yield* ngrams(next, `${ngram} `, wordsLeft - 1, canContinue)
    }
  }

  yield '\\data\\'
  for (let order = 1; order <= highestOrder; order++) yield `ngram ${order}=${counts[order - 1]}`
  for (let order = 1; order <= highestOrder; order++) {
    yield* ['', `\\${order}-grams:`]
    yield* ngrams(ROOT, '', order, order < highestOrder)
  }
  yield* ['', '\\end\\']
}
