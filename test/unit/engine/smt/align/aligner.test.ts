import { afterEach, expect, test, vi } from 'vitest'
import { Random } from '#engine/random.ts'
import { alignPairs, trainAligner } from '#engine/smt/align/aligner.ts'
import { growDiagFinalAnd } from '#engine/smt/align/symmetrize.ts'
import { toTokenLines } from '#engine/smt/prepare/encoder.ts'
import { lineAt, UNKNOWN_WORD } from '#engine/smt/token-lines.ts'
import { encodeWords } from '../../../../support/words.ts'

afterEach(() => vi.unstubAllEnvs())

const linksOf = ({ links, starts }, line) =>
  Array.from(links.subarray(starts[line], starts[line + 1]), (link) => `${link >> 8}-${link & 255}`).join(' ')

/** A language pair in which word `a7` is `b7`, and the second word of a sentence moves two places on. */
const random = new Random(1)
const sentences = Array.from({ length: 1500 }, () => [
  ...new Set(Array.from({ length: 4 + random.below(9) }, () => random.below(1 + random.below(300)))),
])
const moved = (words) => words.toSpliced(1, 1).toSpliced(3, 0, ...words.slice(1, 2))
const cipher = encodeWords(
  sentences.map((words) => words.map((word) => `a${word}`).join(' ')),
  sentences.map((words) =>
    moved(words)
      .map((word) => `b${word}`)
      .join(' '),
  ),
)
const trueLinks = (words) => words.map((word, at) => `${at}-${moved(words).indexOf(word)}`).join(' ')

test('learns a cipher with reordering, with the same result on any number of threads', async () => {
  vi.stubEnv('TRITEXT_THREADS', '1')
  const { alignment, model } = await trainAligner(cipher)
  const flawless = sentences.filter((words, line) => linksOf(alignment, line) === trueLinks(words))
  expect(flawless.length / sentences.length).toBeGreaterThan(0.95)
  expect(alignPairs(model, cipher.bitext)).toEqual(alignment)

  vi.stubEnv('TRITEXT_THREADS', '3')
  expect((await trainAligner(cipher)).alignment).toEqual(alignment)
})

test('aligns new pairs with unknown words, and learns nothing from them', async () => {
  const { model } = await trainAligner(cipher)
  const snapshot = () => Array.from(model.table.weights)
  const before = snapshot()
  const [source, target] = Object.values(cipher.bitext).map((lines) => [...lineAt(lines, 0)])
  const bitext = {
    source: toTokenLines([source.with(0, UNKNOWN_WORD)], 0),
    target: toTokenLines([target.with(0, 99_999)], 0),
  }
  expect(linksOf(alignPairs(model, bitext), 0)).toBe(trueLinks(sentences[0]))
  expect(snapshot()).toEqual(before)
})

test('five sentences are enough', async () => {
  const { alignment } = await trainAligner(
    encodeWords(
      ['das haus', 'das buch', 'ein buch', 'ein haus ist klein', 'guten tag'],
      ['the house', 'the book', 'a book', 'a house is small', 'good day'],
    ),
  )
  expect([0, 1, 2, 3, 4].map((line) => linksOf(alignment, line))).toEqual([
    '0-0 1-1',
    '0-0 1-1',
    '0-0 1-1',
    '0-0 1-1 2-2 3-3',
    '0-0 1-1',
  ])
})

test('skips and counts unusable pairs, and takes the longest usable one', async () => {
  const many = (letter, count) => Array.from({ length: count }, (_, at) => letter + at).join(' ')
  const { alignment, skipped } = await trainAligner(
    encodeWords(
      ['hallo', '', many('x', 256), 'ja', many('x', 255)],
      ['hello', 'bye', many('x', 250), many('y', 40), many('x', 255)],
    ),
  )
  expect(skipped).toEqual({ empty: 1, tooLong: 1, lopsided: 1 })
  expect([...alignment.starts]).toEqual([0, 1, 1, 1, 1, 256])
  expect(alignment.links.at(-1)).toBe((254 << 8) | 254)
})

test('a corpus with nothing to align gives no links', async () => {
  expect([...(await trainAligner(encodeWords([''], ['bye']))).alignment.starts]).toEqual([0, 0])
  expect([...(await trainAligner(encodeWords([], []))).alignment.starts]).toEqual([0])
})

test('grow-diag-final-and grows into neighbours that cover a new word, and adds a far link only between two new words', () => {
  const parse = (text) => text.split(' ').map((link) => (Number(link[0]) << 8) | Number(link[2]))
  expect(growDiagFinalAnd(parse('0-0 1-1 1-2 0-4 5-6'), parse('0-0 1-1 2-3 4-0 7-6'))).toEqual(
    parse('0-0 1-1 1-2 2-3 5-6'),
  )
})
