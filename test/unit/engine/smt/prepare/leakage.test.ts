import { expect, test } from 'vitest'
import { Random } from '#engine/random.ts'
import { findLeakage } from '#engine/smt/prepare/leakage.ts'

const random = new Random(1)
const stock = [
  'Thank you.',
  "I don't know what you mean.",
  'Is there anything else that I can help you with this evening, sir?',
]
const word = () => Array.from({ length: 2 + random.below(5) }, () => 'abcdefghijklmnop'[random.below(16)]).join('')
const sentence = () => `${Array.from({ length: 2 + random.below(12) }, word).join(' ')}.`
const film = (length) => Array.from({ length }, (_, line) => (line % 10 === 5 ? stock[random.below(3)] : sentence()))
const range = (first, count) => Array.from({ length: count }, (_, offset) => first + offset)

const heldOut = [film(100), film(300)]
const before = film(500)
const after = film(500)
/** The lines that go when `copy` is one side of the middle of a bitext. */
function droppedAround(copy, documentStarts?) {
  const side = [...before, ...copy, ...after]
  const other = film(side.length)
  const blocks = [
    [other.slice(0, 600), side.slice(0, 600)],
    [other.slice(600), side.slice(600)],
  ]
  const leakage = findLeakage(heldOut, blocks, documentStarts)
  return { ...leakage, dropped: [...leakage.dropped] }
}

test('stock lines stay, even long ones', () => {
  expect(droppedAround([])).toEqual({ dropped: [], stretches: 0, documents: [] })
})

test('a copy on one side goes, to the line', () => {
  expect(droppedAround(heldOut[1])).toEqual({ dropped: range(500, 300), stretches: 1, documents: [1] })
})

test('so does another version, cut elsewhere, in other case, with words changed and a scene missing', () => {
  const words = heldOut[1].toSpliced(100, 40).join(' ').replaceAll('.', '').toUpperCase().split(' ')
  const reworded = words.map((kept, at) => (at % 7 === 6 && at < words.length - 7 ? word() : kept))
  const lines = range(0, Math.ceil(words.length / 3)).map(
    (line) => `- ${reworded.slice(3 * line, 3 * line + 3).join(' ')}!`,
  )
  expect(droppedAround(lines).dropped).toEqual(range(500, lines.length))
})

test('a long sentence goes even alone', () => {
  const long = heldOut[1].filter((text) => !stock.includes(text)).toSorted((a, b) => b.length - a.length)[0]
  expect(droppedAround([long]).dropped).toEqual([500])
})

test('a document that is mostly a copy goes whole, and one that only quotes does not', () => {
  expect(droppedAround(heldOut[0], [0, 480, 620, 1100]).dropped).toEqual(range(480, 140))
  expect(droppedAround(heldOut[0], [0, 1100]).dropped).toEqual(range(500, 100))
})

test('Chinese needs no spaces', () => {
  const characters = (count) =>
    range(0, count)
      .map(() => String.fromCharCode(0x4e00 + random.below(2000)))
      .join('')
  const original = characters(200)
  const lines = [characters(9), ...original.match(/.{8}/g), characters(9)]
  expect([...findLeakage([original.match(/.{5}/g)], [[lines]]).dropped]).toEqual(range(1, 25))
})

const shortLine = (words) => `${Array.from({ length: words }, () => word().padEnd(5, 'z')).join(' ')}.`
const shortFilm = range(0, 60).map((line) => (line % 10 === 5 ? stock[0] : shortLine(1 + (line % 6))))

test.each([1, 3])('%i copies of short lines go from a shuffled text, and its stock lines stay', (copies) => {
  const side = random.shuffle([...film(2000), ...range(0, copies).flatMap(() => shortFilm.map((text) => `- ${text}`))])
  const { dropped, documents } = findLeakage([heldOut[0], shortFilm], [[side]])
  const copied = [...side.keys()].filter((line) => side[line].startsWith('- ') && !side[line].endsWith(stock[0]))
  expect({ dropped: [...dropped], documents }).toEqual({ dropped: copied, documents: [1] })
})

test('one short pair goes if both of its sides are held out, and neither is a stock line', () => {
  const [source, target] = [shortFilm, shortFilm.map((text) => text.replaceAll('a', 'x'))]
  const pairs = [
    [source[4], target[4]],
    [source[10], shortLine(5)],
    [source[5], target[5]],
    ...range(0, 3).map(() => [source[16], target[16]]),
  ].flatMap((pair) => [pair, ...range(0, 99).map(() => [sentence(), sentence()])])
  const sides = [0, 1].map((side) => pairs.map((pair) => pair[side]))
  expect([...findLeakage([source, target], [sides]).dropped]).toEqual([0])
})
