import type { Cue } from '../../formats/subtitles/cue.ts'
import { shareOf } from '../../tally.ts'

const LONGEST_PAUSE_MS = 6000
const FEWEST_VERSES = 4

const opensSong = /^[-\s]*[♪♫][^♪♫]+$/
const closesSong = /^[^♪♫]+[♪♫]$/
const italic = /^(?:\{\\an\d\})?(?:<i>|\{\\i1\})/i
/** Verses start with a capital and need no full stop, where the parts of a long sentence go on in lower case. */
const isVerse = (text: string): boolean => /^['"¿¡]?\p{Lu}.*\p{Ll}['"]?$/u.test(text) && !text.includes('. ')

/** The stretches of cues that pass a test and follow each other closely. */
function runsOf(cues: Cue[], belongs: (i: number) => boolean): number[][] {
  const runs: number[][] = []
  for (const i of cues.keys()) {
    if (!belongs(i)) continue
    const goesOn = runs.at(-1)?.at(-1) === i - 1 && cues[i].startMs - cues[i - 1].endMs < LONGEST_PAUSE_MS
    if (goesOn) runs.at(-1)!.push(i)
    else runs.push([i])
  }
  return runs
}

/** The cues that are sung though they have no note: those between a song's first and last one, and verses in italics. */
export function unmarkedLyrics(cues: Cue[], texts: string[]): Set<number> {
  const enclosed = runsOf(cues, (i) => !/[♪♫]|[.?]$/.test(texts[i])).filter(
    (run) => opensSong.test(texts[run[0] - 1] ?? '') && closesSong.test(texts[run.at(-1)! + 1] ?? ''),
  )
  const punctuated = shareOf(texts, (text) => /[.!?]$/.test(text)) > 0.5
  const verses = punctuated ? runsOf(cues, (i) => italic.test(cues[i].text) && isVerse(texts[i])) : []
  return new Set([...enclosed, ...verses.filter(({ length }) => length >= FEWEST_VERSES)].flat())
}
