import { expect, test } from 'vitest'
import { featureNames, GenreMeasurer } from '#engine/adapt/genre-features.ts'
import { learnScale, rankFeatures, scaled } from '#engine/adapt/genre-space.ts'
import { Encoder, toTokenLines } from '#engine/smt/prepare/encoder.ts'
import { Vocabulary } from '#engine/text/vocabulary.ts'

/** The features of a text as counts, with the two averages as they are. */
function counts(language, text, side = 'target') {
  const rules = { language, side }
  const encoder = new Encoder({ ...rules, vocabulary: new Vocabulary().toData() })
  const ids = encoder.tokenize(text).map(({ word }) => encoder.vocabulary.add(word))
  const values = new GenreMeasurer(rules, encoder.vocabulary.toData()).measure(toTokenLines([ids], ids.length), [0])
  return Object.fromEntries(
    featureNames.map((name, i) => [name, name.endsWith('Length') ? values[i] : Math.round(values[i] * ids.length)]),
  )
}

const row = (values) => Float32Array.from(featureNames, (name) => values[name] ?? 0)

test('an informal English text', () => {
  expect(counts('en', 'I love you!!! We love them... Really?! :-) 😀 <3')).toMatchObject({
    firstPerson: 2,
    secondPerson: 1,
    thirdPerson: 1,
    pluralPronouns: 2,
    repeatedPunctuation: 3,
    exclamationMarks: 4,
    questionMarks: 1,
    emoticons: 3,
    uniqueWords: 7,
  })
})

test('an English news text', () => {
  expect(counts('en', 'On 3 May prices rose 4.5 percent. "Inflation may reach 7%," he said.')).toMatchObject({
    numbers: 3,
    dates: 1,
    percentages: 2,
    quotes: 2,
    longWords: 1,
    punctuation: 6,
    emoticons: 0,
    sentenceLength: 6.5,
  })
})

test.each([
  ['de', 'Ich sehe dich, und wir sehen ihn am 3. Mai?'],
  ['nl', 'Ik zie jou, en wij zien hem op 3 mei?'],
  ['es', '¿Yo te veo, y nosotros le vemos el 3 de mayo?'],
  ['ar', 'أنا أرى أنت، نحن نرى هو في 3 مايو؟'],
  ['zh', '我 看见 你 ， 我们 在 3 月 看见 他 ？'],
])('pronouns, dates and stop words in %s, on either side', (language, text) => {
  for (const side of ['source', 'target']) {
    const found = counts(language, text, side)
    expect(found).toMatchObject({
      firstPerson: 2,
      secondPerson: 1,
      thirdPerson: 1,
      pluralPronouns: 1,
      dates: 1,
      questionMarks: 1,
    })
    expect(found.stopWords).toBeGreaterThan(0)
  }
})

test('a language without word lists still has the other features', () => {
  expect(counts('fi', 'Minä näen 2 sinua!')).toMatchObject({ firstPerson: 0, numbers: 1, exclamationMarks: 1 })
})

test('one tiny document does not set the scale', () => {
  const rates = [0, 0.01, 0.02, 0.5]
  const values = Float32Array.from(rates.flatMap((exclamationMarks) => [...row({ exclamationMarks })]))
  const result = scaled(values, learnScale(values, [500, 500, 500, 2]))
  const at = featureNames.indexOf('exclamationMarks')
  expect(rates.map((_, document) => result[document * featureNames.length + at])).toEqual([0, 0.5, 1, 1])
  expect(result.every((value) => value >= 0 && value <= 1)).toBe(true)
})

const unitScale = featureNames.map(() => ({ low: 0, high: 1 }))
const documentsOf = (genre, values) => Array.from({ length: 6 }, () => ({ genre, values: row(values) }))

test('features that tell any genre from the rest are chosen', () => {
  const documents = [documentsOf('news', { dates: 0.5 }), documentsOf('chat', { quotes: 0.2 }), documentsOf('law', {})]
  const { tested, features } = rankFeatures(documents.flat(), unitScale)
  expect(tested).toBe(true)
  expect(
    features
      .slice(0, 2)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['dates', 'quotes'])
  expect(features.filter(({ selected }) => selected)).toHaveLength(7)
  expect(features.find(({ name }) => name === 'dates').genres[0]).toMatchObject({ genre: 'news', u: 72, mean: 0.5 })
})

test("one genre gets the paper's seven", () => {
  const { tested, features } = rankFeatures(documentsOf('news', { dates: 0.5 }), unitScale)
  expect(tested).toBe(false)
  expect(features.flatMap(({ name, selected }) => (selected ? name : []))).toEqual(featureNames.slice(0, 7))
})
