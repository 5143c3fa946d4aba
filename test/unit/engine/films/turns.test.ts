import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hearerFinder } from '#engine/films/speakers/habits.ts'
import { changeChances } from '#engine/films/speakers/turn-changes.ts'
import { followTurns } from '#engine/films/speakers/turn-taking.ts'

const sentencesOf = (texts) =>
  texts.map((text, i) => ({ text, startMs: 2000 * i, endMs: 2000 * i + 1500, opening: 'cue', cues: [] }))

/** Turns that alternate for certain. A speaker of `undefined` is a line that the script lacks. */
function follow(speakers, hearers = {}) {
  const lines = speakers.map((speaker, i) => ({
    votes: new Map(speaker === undefined ? [] : [[speaker, 0.99]]),
    change: 0.97,
    hearer: hearers[i],
    likeness: () => 1,
  }))
  return followTurns(sentencesOf(speakers.map(() => 'Words.')), lines)
}

test('among three people, a missing reply goes to the partner of the moment', () => {
  const verdict = follow([2, 0, 2, 0, 1, 0, undefined, 0, 1, 0, 2, 0])[6]
  expect(verdict.speaker).toBe(1)
  expect(verdict.probability).toBeGreaterThan(0.85)
})

test('nobody calls their own name', () => {
  const scene = [0, 1, 2, 1, 2, 0, undefined]
  expect([1, 2].map((hearer) => follow(scene, { 6: hearer })[6].speaker)).toEqual([2, 1])
})

test('whatever the votes, each sentence gets a probability', () => {
  const speakers = fc.array(fc.option(fc.nat(9), { nil: undefined }), { maxLength: 40 })
  const property = fc.property(speakers, (own) => {
    const sound = follow(own).filter(({ probability }) => probability > 0 && probability <= 1)
    expect(sound).toHaveLength(own.length)
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})

test('an answer is likelier to be a new turn than an afterthought, unless the film shows otherwise', () => {
  const chance = (texts, sure = []) => changeChances(sentencesOf(texts), sure).at(-1)
  const exchange = ['Did you moor the boat?', 'Yes, I tied it up myself.']
  expect(chance(exchange)).toBeGreaterThan(0.85)
  expect(chance(['I moored the boat.', 'And I tied it up myself.'])).toBeLessThan(0.25)
  expect(chance(Array(50).fill(exchange).flat(), Array(98).fill(0))).toBeLessThan(0.25)
})

test('a character is known by what the others call them', () => {
  const exchange = ['Skipper, the tide has turned.', 'Well, cast off.']
  const speeches = [...exchange, ...exchange, ...exchange, 'Well, I will.'].map((text) => ({ text }))
  const hearerOf = hearerFinder(speeches, [0, 1, 0, 1, 0, 1, 0], ['IDA', 'LUND'])
  expect(['Wait, skipper.', 'Ida!', 'Well, Ida is late.'].map(hearerOf)).toEqual([1, 0, undefined])
})
