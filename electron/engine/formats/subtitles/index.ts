import { InputError } from '#shared/errors.ts'
import { readAss } from './ass.ts'
import type { Cue } from './cue.ts'
import { readOpus } from './opus.ts'
import { readTimedText } from './timed-text.ts'

/** Formats are told by their content, since downloaded subtitles often have the wrong extension. */
const formats = [
  { mark: /^\s*Dialogue\s*:[^,\n]*,\s*\d+:\d/im, read: readAss },
  { mark: /^\s*<[^]*?<s id=/, read: readOpus },
  { mark: /\d:\d\d(?:[,.:] ?\d+)?\s*[-–—]{1,3} ?>/, read: readTimedText },
]

export const holdsSubtitles = (text: string): boolean => formats.some(({ mark }) => mark.test(text))

/** The cues in the order in which they are shown. */
export function readSubtitles(text: string, file: string): Cue[] {
  const format = formats.find(({ mark }) => mark.test(text))
  const cues = format?.read(text, file).filter((cue) => cue.text) ?? []
  if (cues.length === 0)
    throw new InputError(file, undefined, 'no subtitles were found; Tritext reads SRT, WebVTT, ASS, SSA and OPUS XML')
  for (const cue of cues) cue.endMs = Math.max(cue.endMs, cue.startMs)
  return cues[0].sentenceId === undefined ? cues.sort((a, b) => a.startMs - b.startMs) : cues
}
