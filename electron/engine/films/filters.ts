/** The dialogue paper's three checks of a film version, each as a finding for the film's report. */
import { basename } from 'node:path'
import { baseLanguage, type DocumentReport } from '#shared/corpus.ts'
import { formatPercent, languageName } from '#shared/format.ts'
import { shareOf, sumOf } from '../tally.ts'
import { letterDivergence } from './letters.ts'
import { isPair, type Linking } from './links/link-tracks.ts'
import type { Attribution } from './speakers/attribution.ts'
import { lengthOf, type Track } from './tracks/track.ts'

export type Finding = DocumentReport['findings'][number]

/** A finding with a figure by which versions are ranked, the higher the better. */
export interface Check extends Finding {
  merit: number
}

const MOST_LETTER_DIVERGENCE = 0.015
const LEAST_CLOSE_LENGTHS = 0.6
const MOST_AMBIGUOUS = 0.5

export const describeTrack = ({ file, language }: Track): string => `${languageName(language)} (${basename(file)})`

/** Catches a wrong encoding, a wrong language and bad scanning. */
export function checkLetters(track: Track): Check {
  if (!letterChecks.has(track)) letterChecks.set(track, judgeLetters(track))
  return letterChecks.get(track)!
}

const letterChecks = new WeakMap<Track, Check>()

function judgeLetters(track: Track): Check {
  const name = 'Letter distribution'
  const text = track.sentences.map((sentence) => sentence.text).join(' ')
  const divergence = letterDivergence(text, baseLanguage(track.language))
  if (divergence === undefined) {
    const damaged = (text.match(/\ufffd/g)?.length ?? 0) / text.length
    const verdict = `${formatPercent(damaged, 1)} of the characters are unreadable; the language's usual letters are not known`
    return { name, text: `${describeTrack(track)}: ${verdict}`, passed: damaged < 0.005, merit: -damaged }
  }
  const passed = divergence <= MOST_LETTER_DIVERGENCE
  const verdict = passed
    ? 'are as usual for the language'
    : 'are not those of the language, so the encoding or the language is wrong, or the text was badly scanned'
  const figures = `divergence ${divergence.toFixed(3)}, limit ${MOST_LETTER_DIVERGENCE}`
  return { name, text: `${describeTrack(track)}: the letters ${verdict} (${figures})`, passed, merit: -divergence }
}

/** Catches subtitles of another film or cut: too little of their text is in sure links with sides of like length. */
export function checkLengths(pivot: Track, track: Track, { links }: Linking): Check {
  const pairs = links.filter(isPair).map(({ aStart, aEnd, bStart, bEnd, confidence }) => ({
    a: lengthOf(pivot.sentences.slice(aStart, aEnd)),
    b: lengthOf(track.sentences.slice(bStart, bEnd)),
    confidence,
  }))
  const ratio = sumOf(pairs, ({ b }) => b) / sumOf(pairs, ({ a }) => a)
  const close = pairs.filter(({ a, b }) => Math.abs(Math.log((b / ratio + 10) / (a + 10))) < Math.log(1.6))
  const share = (side: 'a' | 'b', own: Track): number =>
    sumOf(close, (pair) => pair[side] * pair.confidence) / lengthOf(own.sentences)
  // A track may cover only part of the film and still be right.
  const best = Math.max(share('a', pivot), share('b', track))
  const passed = best >= LEAST_CLOSE_LENGTHS || Math.min(pivot.sentences.length, track.sentences.length) < 30
  const text =
    `${describeTrack(track)}: ${formatPercent(best)} of the text is surely linked to ${languageName(pivot.language)} of a similar length` +
    (passed ? '' : `, under the limit of ${formatPercent(LEAST_CLOSE_LENGTHS)}; it may be another film or cut`)
  return { name: 'Length ratio', text, passed, merit: share('a', pivot) }
}

/** A film that fails this is flagged and kept: its lines are sound, and the unsure ones have no speaker. */
export function checkSpeakers(attributions: Attribution[]): Check {
  const ambiguous = shareOf(attributions, ({ speaker }) => !speaker)
  const passed = ambiguous <= MOST_AMBIGUOUS
  const text = `${formatPercent(ambiguous)} of the sentences have no sure speaker${passed ? '' : `, over the limit of ${formatPercent(MOST_AMBIGUOUS)}`}`
  return { name: 'Ambiguous speakers', text, passed, merit: -ambiguous }
}
