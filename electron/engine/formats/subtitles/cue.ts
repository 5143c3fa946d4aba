/** One subtitle as its file has it. */
export interface Cue {
  startMs: number
  endMs: number
  /** With its markup, and with `\n` between lines. */
  text: string
  /** The name field of an ASS event. */
  voice?: string
  style?: string
  /** A sign, a drawing or karaoke, by the way the file sets it. */
  setting?: 'sign' | 'song'
  /** OPUS files hold whole sentences, to which XCES links refer by this id. */
  sentenceId?: string
}

/** `1:02:03,450`, `02:03.45` or `00:01:05`. */
export const clockPattern = String.raw`-?(?:\d+ ?: ?)?\d{1,2} ?: ?\d{1,2}(?:[,.:] ?\d+)?`

export function parseClock(clock: string): number {
  const parts = clock.match(/\d+/g) ?? []
  const fraction = /[,.]/.test(clock) || parts.length === 4 ? Number(`0.${parts.pop()}`) : 0
  const seconds = parts.reduce((sum, part) => sum * 60 + Number(part), 0)
  return clock.startsWith('-') ? 0 : Math.round((seconds + fraction) * 1000)
}
