import fc from 'fast-check'
import { expect, test } from 'vitest'
import { areConsistent, contentWords, repeatedPhrases, translationOf } from '#engine/compare/consistency.ts'
import { ngramGains } from '#engine/compare/ngram-gains.ts'
import { signTest } from '#engine/significance/sign-test.ts'

const tokensOf = (text) =>
  [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({ id: 0, word, start: index, end: index + word.length }))
const spansOf = (text) => tokensOf(text).map(({ start, end }) => [start, end])
const isContent = contentWords(['the', 'a'])

test('the sign test counts coin tosses exactly', () => {
  expect(signTest(8, 2)).toBeCloseTo((2 * (1 + 10 + 45)) / 1024, 12)
  expect([signTest(0, 0), signTest(3, 3), signTest(0, 5)]).toEqual([1, 1, expect.closeTo(1 / 16, 12)])
})

test('an n-gram is right only as often as a reference has it', () => {
  const segment = (first, second, reference) => ({
    outputs: [first.split(' '), second.split(' ')],
    references: [reference.split(' ')],
  })
  const [first, second] = ngramGains(
    [segment('kids kids play', 'children play', 'kids play'), segment('we buy', 'we purchase', 'we purchase')],
    1,
    9,
  )
  expect(first).toEqual([{ words: 'kids', matches: [1, 0], segments: [0] }])
  expect(second).toEqual([{ words: 'purchase', matches: [0, 1], segments: [1] }])
})

test('repeated phrases are those that listing every phrase finds', () => {
  const line = fc.array(fc.constantFrom('the', 'boat', 'sank', '.'), { maxLength: 10 })
  const property = fc.property(fc.array(line, { maxLength: 4 }), (lines) => {
    const all = lines.flatMap((words) =>
      words.flatMap((_, from) => words.slice(from, from + 7).map((_, n) => words.slice(from, from + n + 1))),
    )
    const expected = [
      ...Map.groupBy(
        all.filter((words) => words.some(isContent)),
        String,
      ),
    ].filter(([, places]) => places.length > 1)
    const found = repeatedPhrases(
      lines.map((words) => tokensOf(words.join(' '))),
      isContent,
    )
    expect(new Map(found.map(({ tokens, places }) => [String(tokens.map(({ word }) => word)), places.length]))).toEqual(
      new Map(expected.map(([words, places]) => [words, places.length])),
    )
  })
  fc.assert(property, { seed: 11 })
})

test('a span is translated through its links, and stop words do not make it inconsistent', () => {
  const [source, text] = ['gestern sank das Boot', 'The boat sank yesterday']
  const output = {
    text,
    source: spansOf(source),
    target: spansOf(text),
    links: [
      [0, 3],
      [1, 2],
      [2, 0],
      [3, 1],
    ],
  }
  expect(translationOf(output, [8, 21])).toEqual(['the', 'boat', 'sank'])
  expect(
    areConsistent(
      [
        ['the', 'boat'],
        ['a', 'boat', ','],
      ],
      isContent,
    ),
  ).toBe(true)
  expect(
    areConsistent(
      [
        ['the', 'boat'],
        ['the', 'ship'],
      ],
      isContent,
    ),
  ).toBe(false)
})
