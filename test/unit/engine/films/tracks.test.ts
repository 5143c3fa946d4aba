import fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildTrack } from '#engine/films/tracks/build-track.ts'
import { splitLanguages } from '#engine/films/tracks/languages.ts'
import { harbourLines } from '../../../support/film.ts'

const cuesOf = (texts) => texts.map((text, i) => ({ startMs: 2000 * i, endMs: 2000 * i + 1900, text }))
const trackOf = (texts, language = 'en') => buildTrack('film.srt', language, cuesOf(texts))
const said = (...args) =>
  trackOf(...args).sentences.map(({ hint, text }) => (hint ? `${hint.name} says ${text}` : text))

test.each([
  [
    ['One rule: no guns.', 'Be there at 9:15.', 'NORA: Hi.'],
    ['One rule: no guns.', 'Be there at 9:15.', 'NORA says Hi.'],
  ],
  [
    ["-IDA: Ready?\n-O'HARA: Almost.\nHold the door."],
    ['IDA says Ready?', "O'HARA says Almost.", "O'HARA says Hold the door."],
  ],
  [['- Ready? - Almost.'], ['Ready?', 'Almost.']],
  [['<v Ida>Ready?</v>\n<v.loud Bo>No &amp; no.'], ['Ida says Ready?', 'Bo says No & no.']],
  [
    ['{\\an8}<i>I thought...</i>', '...that Mr.', 'Lee had left. He had not.'],
    ['I thought that Mr. Lee had left.', 'He had not.'],
  ],
  [
    ['If you go,', 'I go too.', 'Well...', 'Never mind.'],
    ['If you go, I go too.', 'Well...', 'Never mind.'],
  ],
  [
    ['[sighs] Fine. (door\nslams)', '- ♪ La la la ♪\n- Stop that f***ing noise!'],
    ['Fine.', 'Stop that f***ing noise!'],
  ],
  [
    ['Good morning, Ida.', '[Ida] Is it?', '[Thunder] No.'],
    ['Good morning, Ida.', 'Ida says Is it?', 'No.'],
  ],
  [["l'm sure lt is 3 < 4."], ["I'm sure It is 3 < 4."]],
])('%j', (texts, sentences) => expect(said(texts)).toEqual(sentences))

test('marks typed for a left-to-right player return to their places', () => {
  expect(said(['.(أنا هنا يا (سامي', 'هل أنت بخير؟ -\n!نعم -'], 'ar')).toEqual([
    'أنا هنا يا سامي.',
    'هل أنت بخير؟',
    'نعم!',
  ])
})

test('without full stops a subtitle is a sentence', () => {
  expect(said(['船在哪里', '我们的SUV坏了'], 'zh')).toEqual(['船在哪里', '我们的SUV坏了'])
})

test('subtitles without speech are set aside with their kind', () => {
  const { asides, sentences } = trackOf([
    'Subtitles by Nobody',
    '[gulls]',
    '# Sail away #',
    'TEN YEARS LATER',
    'Hello.',
  ])
  expect(asides.map(({ kind }) => kind)).toEqual(['credit', 'sound', 'song', 'sign'])
  expect(sentences).toMatchObject([{ text: 'Hello.', cues: [{ text: 'Hello.' }] }])
})

test('a voice that is named only when it changes holds until the next', () => {
  expect(said(['<v Ida>One.', 'Two.', '<v Bo>Three.'])).toEqual(['Ida says One.', 'Ida says Two.', 'Bo says Three.'])
})

test.each([
  ['by script', ([, en]) => [{ text: `渡轮在哪里\n{\\fs14}${en}` }], 'zh'],
  ['by line', ([, en, de]) => [{ text: `${de}\n${en}` }], 'de'],
  [
    'by style',
    ([, en, de]) => [
      { text: de, style: 'Top' },
      { text: en, style: 'Bottom' },
    ],
    'de',
  ],
])('two languages are told apart %s', (_, cuesFor, other) => {
  const channels = splitLanguages(
    harbourLines.flatMap((line, i) => cuesFor(line).map((cue) => ({ ...cue, startMs: i, endMs: i }))),
  )
  expect(channels.map(({ language, cues }) => [language, cues.length])).toEqual([
    [other, 12],
    ['en', 12],
  ])
})

test('every cue ends up in a sentence or an aside, and plain words are never lost', () => {
  const piece = fc.constantFrom('fish ', 'Boat ', '. ', '? ', '... ', '\n', '\n- ', '[rain] ', '<i>', '</i>', ', ')
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => `${pieces.join('')}quay`)
  const words = (texts) => texts.join(' ').match(/fish|Boat|quay/g)
  fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 5 }), (texts) => {
      const { sentences } = trackOf(texts)
      expect(words(sentences.map(({ text }) => text))).toEqual(words(texts))
      expect(new Set(sentences.flatMap(({ cues }) => cues)).size).toBe(texts.length)
    }),
    { seed: 1, numRuns: 150 },
  )
})
