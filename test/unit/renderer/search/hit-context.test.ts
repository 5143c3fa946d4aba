import { expect, test } from 'vitest'
import { translationNear } from '#renderer/search/hit-context.ts'

test('the translation of a long turn starts shortly before the hit, and a short one is whole', () => {
  const text = `${'We walked and walked. '.repeat(10)}Then came the ferry.`
  const shown = translationNear(
    `${'Wir liefen und liefen weiter. '.repeat(10)}Dann kam die Fähre.`,
    text,
    text.indexOf('ferry'),
  )
  expect(shown.slice(0, 80)).toMatch(/^….*Fähre/)
  expect(translationNear('Dann kam die Fähre.', 'Then came the ferry.', 14)).toBe('Dann kam die Fähre.')
})
