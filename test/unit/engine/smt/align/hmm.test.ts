import { expect, test } from 'vitest'
import { Random } from '#engine/random.ts'
import { Hmm } from '#engine/smt/align/hmm.ts'
import { jumpKind, jumpRow } from '#engine/smt/align/jumps.ts'
import { SENTENCE_START } from '#engine/smt/token-lines.ts'

const random = new Random(1)
const numbers = (length) => Float32Array.from({ length }, () => 0.05 + random.float())
const sentence = (length) => ({
  side: { jumps: numbers(60), scale: numbers(10), background: numbers(10), unlinked: numbers(10) },
  stems: Int32Array.from({ length }, () => random.below(10)),
  length,
})

/** The link probabilities, by adding up every alignment. */
function enumerate(states, observed, weights) {
  const destinations = Array.from({ length: states.length + 1 }, (_, to) => to)
  const jump = (from, to) => {
    const shape = (to) => 0.85 ** Math.abs(to - from)
    const alike = destinations.filter((other) => jumpKind(other - from) === jumpKind(to - from))
    const share = shape(to) / alike.reduce((sum, other) => sum + shape(other), 0)
    return states.side.jumps[jumpRow(from < 0 ? SENTENCE_START : states.stems[from]) + jumpKind(to - from)] * share
  }
  const sums = new Float64Array(weights.length)
  let total = 0
  const extend = (word, from, probability, cells) => {
    if (word === observed.length) {
      total += probability *= jump(from, states.length)
      for (const cell of cells) sums[cell] += probability
      return
    }
    const stem = observed.stems[word]
    extend(word + 1, from, probability * observed.side.unlinked[stem], cells)
    states.stems.forEach((state, to) => {
      const cell = word * states.length + to
      const emission = (weights[cell] + observed.side.background[stem]) * states.side.scale[state]
      extend(word + 1, to, probability * jump(from, to) * emission, [...cells, cell])
    })
  }
  extend(0, -1, 1, [])
  return sums.map((sum) => sum / total)
}

test.each([
  [1, 1],
  [1, 4],
  [2, 3],
  [7, 1],
  [7, 4],
  [4, 5],
])('%i states and %i words agree with brute force', (stateCount, wordCount) => {
  const [states, observed] = [sentence(stateCount), sentence(wordCount)]
  const weights = numbers(stateCount * wordCount)
  const hmm = new Hmm(states, observed)
  hmm.weights.set(weights)
  hmm.run()
  enumerate(states, observed, weights).forEach((expected, cell) =>
    expect(hmm.probability(Math.floor(cell / stateCount), cell % stateCount)).toBeCloseTo(expected, 10),
  )
})
