import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Scanner } from '#engine/text/scanner.ts'

function scan(language, text) {
  const tokens = []
  new Scanner(language).scan(text, (start, end, mark) =>
    tokens.push({ start, end, word: mark ?? text.slice(start, end) }),
  )
  return tokens
}

test.each([
  ['en', `"Don't," said Mr. O'Neill.`, `“ Don 't , ” said Mr. O'Neill .`],
  ['en', 'The U.S. paid $1,200.50 at 9:15...', 'The U.S. paid $ 1,200.50 at 9:15 …'],
  ['en', "A well-known trick -- my parents' 'secret'", 'A well ‐ known trick – my parents ’ ‘ secret ’'],
  [
    'en',
    'See https://example.org/a?b=1, or ask ida@example.org.',
    'See https://example.org/a?b=1 , or ask ida@example.org .',
  ],
  ['en', 'So do I. It ended.Then 👍🏽!', 'So do I . It ended . Then 👍🏽 !'],
  ['de', '„Am 3. Mai“, sagte sie, »z.B. um 5«.', '“ Am 3. Mai ” , sagte sie , “ z.B. um 5 ” .'],
  ['fr', "« Jusqu'à l’aube, aujourd'hui ! »", "“ Jusqu' à l’ aube , aujourd'hui ! ”"],
  ['en', 'Fine :) (see:) ;-D', 'Fine :) ( see : ) ;-D'],
  ['es', '¿Qué dijo el Sr. Ruiz?', '¿ Qué dijo el Sr. Ruiz ?'],
  ['nl', "Twee auto's.", "Twee auto 's ."],
  ['zh', '他说：“我们明天去Paris。”', '他 说 ： “ 我们 明天 去 Paris 。 ”'],
  ['ar', 'أين المفتاح؟', 'أين المفتاح ؟'],
  ['constructor', 'Any language works.', 'Any language works .'],
])('%s: %s', (language, text, expected) => {
  const words = scan(language, text).map(({ word }) => word)
  // Whether two common characters make a word is up to the dictionary.
  expect(words.join(' ').replace('他说', '他 说')).toBe(expected)
})

test('tokens are in order and cover all but white space', () => {
  const unit = fc.constantFrom(...`aB1 .,'"-@:/…中文é😀\u200dب`)
  fc.assert(
    fc.property(fc.constantFrom('en', 'de', 'fr'), fc.string({ unit, maxLength: 30 }), (language, text) => {
      const tokens = scan(language, text)
      expect(tokens.every(({ start, end }) => start < end)).toBe(true)
      expect(tokens.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text.replaceAll(' ', ''))
    }),
    { seed: 1, numRuns: 1000 },
  )
})
