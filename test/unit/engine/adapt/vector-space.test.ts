import fc from 'fast-check'
import { expect, test } from 'vitest'
import { subcorpusSpace } from '#engine/adapt/subcorpus-space.ts'
import { devVector, logCoefficients, smooth } from '#engine/adapt/vector-space.ts'
import { logMeanWeights } from '#engine/adapt/weighted-counts.ts'
import { toTokenLines } from '#engine/smt/prepare/encoder.ts'

/** Phrases, each given by the training lines that it was seen in. */
function seenIn(...phrases) {
  const { tokens, starts } = toTokenLines(phrases, 0)
  return { starts, lines: tokens, scales: new Float32Array(phrases.length).fill(1) }
}
const close = (values) => values.map((value) => expect.closeTo(value, 5))

const twoDocuments = {
  documentOfLine: Int32Array.of(0, 0, 1),
  vectors: Float32Array.of(0.8, 0.2, 0.1, 0.3),
  dimensions: 2,
  weighting: 'mean',
}

test('smoothing moves a little mass to the zeros, and at most half of an entry', () => {
  expect([...smooth(Float64Array.of(99, 1, 0, 0))]).toEqual(close([0.98, 0.005, 0.0075, 0.0075]))
  expect([...smooth(Float64Array.of(3, 1))]).toEqual([0.75, 0.25])
  expect([...smooth(Float64Array.of(0, 0))]).toEqual([0.5, 0.5])
})

test('a smoothed vector is a distribution without zeros', () => {
  const property = fc.property(fc.array(fc.nat(1000), { minLength: 1, maxLength: 50 }), (counts) => {
    const vector = smooth(Float64Array.from(counts))
    expect(vector.reduce((a, b) => a + b)).toBeCloseTo(1, 10)
    expect(Math.min(...vector)).toBeGreaterThan(0)
  })
  fc.assert(property, { seed: 1 })
})

test('the dev vector sums the mean vectors of the pairs in the lines asked for', () => {
  const dev = { starts: Int32Array.of(0, 3, 4), pairs: Int32Array.of(0, 0, 1, 1), occurrences: seenIn([0, 2], [2]) }
  // Twice (0.45, 0.25) and once (0.1, 0.3).
  expect([...devVector(twoDocuments, dev, [0])]).toEqual(close([1 / 1.8, 0.8 / 1.8]))
})

test('the feature is the logarithm of the Bhattacharyya coefficient', () => {
  const values = logCoefficients(seenIn([0], [1], [2], [0, 1, 2]), twoDocuments, Float64Array.of(0.8, 0.2))
  const coefficient = (first) => Math.sqrt(0.8 * first) + Math.sqrt(0.2 * (1 - first))
  expect([...values].map(Math.exp)).toEqual(close([1, 1, coefficient(0.25), coefficient(1.7 / 2.4)]))
})

test("a subcorpus weight is the count over that of the subcorpus's commonest pair, times the idf", () => {
  const side = toTokenLines([[3], [3], [4], [3]], 5)
  const alignment = { links: new Uint16Array(4), starts: Int32Array.of(0, 1, 2, 3, 4) }
  const space = subcorpusSpace({ source: side, target: side }, alignment, Int32Array.of(0, 0, 0, 1), 2)
  const dev = { starts: Int32Array.of(0, 2), pairs: Int32Array.of(0, 1), occurrences: seenIn([0, 1, 3], [2]) }
  const [first, second] = [Math.log(9) + 0.5 * Math.log(10), Math.log(9)]
  expect([...devVector(space, dev, [0])]).toEqual(close([first / (first + second), second / (first + second)]))
})

test('the mean weight of a rare phrase is drawn towards 1', () => {
  const weights = { groupOfLine: Int32Array.of(0, 1), weights: [4, 0.25] }
  const [once, often, elsewhere, never] = logMeanWeights(seenIn([0], Array(500).fill(0), [1], []), weights).map(
    Math.exp,
  )
  expect(often).toBeCloseTo(4, 1)
  expect(once).toBeGreaterThan(1)
  expect(once).toBeLessThan(often)
  expect(elsewhere).toBeLessThan(1)
  expect(never).toBe(1)
})
