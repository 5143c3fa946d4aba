import { expect, test } from 'vitest'
import { matchFiles } from '#engine/films/folder/match-files.ts'
import { nameFilm } from '#engine/films/folder/titles.ts'

const direction = { source: 'de', target: 'en' }

test.each([
  ['/films/The Harbour/en.srt', 'The Harbour'],
  ['/films/The Harbour/Subs/German.srt', 'The Harbour'],
  ['/films/The Harbour/script.txt', 'The Harbour'],
  ['/films/The.Harbour.2019.1080p.BluRay-CREW.en.srt', 'The Harbour 2019'],
  ['/films/harbour_screenplay.pdf', 'harbour'],
  ['/films/Harbour.pt-BR.forced.srt', 'Harbour'],
  ['/films/It.en.srt', 'It'],
  ['/films/The Italian.en.srt', 'The Italian'],
  ['/films/Lord of the Subs.srt', 'Lord of the Subs'],
  ['/films/en/Harbour S01E04 (English).vtt', 'Harbour S01E04'],
])('%s is of %s', (path, title) => expect(nameFilm(path, ['en'], direction).title).toBe(title))

test('files are matched by name, then by wording and timing', () => {
  const runs = (from) => Int32Array.from({ length: 100 }, (_, i) => from + i)
  const onsets = (step, shift) => Array.from({ length: 30 }, (_, i) => shift + 150_000 * i + ((i * i * step) % 90_000))
  const subtitles = (path, language, more) => ({ path, role: 'subtitles', language, ...more })
  const matched = matchFiles(
    [
      { path: '/f/Harbour.txt', role: 'script', language: 'en', runs: runs(0) },
      subtitles('/f/rip-0412.srt', 'en', { runs: runs(70), onsets: onsets(7919, 0) }),
      subtitles('/f/Hafen.srt', 'de', { runs: runs(500), onsets: onsets(7919, 4000) }),
      subtitles('/f/a/Pilot.srt', 'en', { runs: runs(1000), onsets: onsets(3301, 0) }),
      subtitles('/f/b/Pilot.srt', 'en', { runs: runs(2000), onsets: onsets(5003, 0) }),
      subtitles('/f/b/Pilot.de.srt', 'de', { runs: runs(3000) }),
    ],
    direction,
  )
  expect(matched.map(({ film, path }) => `${film}: ${path}`).sort()).toEqual([
    'Harbour: /f/Hafen.srt',
    'Harbour: /f/Harbour.txt',
    'Harbour: /f/rip-0412.srt',
    'a Pilot: /f/a/Pilot.srt',
    'b Pilot: /f/b/Pilot.de.srt',
    'b Pilot: /f/b/Pilot.srt',
  ])
})
