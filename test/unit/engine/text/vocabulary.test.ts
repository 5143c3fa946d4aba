import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Vocabulary, wordsOf } from '#engine/text/vocabulary.ts'

test('numbers words as a Set orders them, also after a trip through plain data', () => {
  const many = Array.from({ length: 5000 }, (_, number) => `w${number}`)
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary', maxLength: 3 })), (some) => {
      const words = [...some, '__proto__', ...many, ...some]
      const vocabulary = new Vocabulary()
      const ids = words.map((word) => vocabulary.add(`[${word}]`, 1, word.length + 1))
      const distinct = [...new Set(words)]
      expect(ids.map((id) => distinct[id])).toEqual(words)
      expect([...wordsOf(vocabulary.toData())]).toEqual(distinct)
      const copy = new Vocabulary(vocabulary.toData())
      expect(words.map((word) => copy.idOf(word))).toEqual(ids)
      expect(copy.idOf('never added', -1)).toBe(-1)
    }),
    { seed: 1, numRuns: 10 },
  )
})
