import { InputError } from '#shared/errors.ts'
import { clockPattern, parseClock, type Cue } from './cue.ts'

const usualFields = 'layer,start,end,style,name,marginl,marginr,marginv,effect,text'.split(',')
const clock = new RegExp(`^${clockPattern}$`)
const signLabel =
  /(?<![a-z])(?:signs?|titles?|notes?|typeset|ts|staff|credits?|on-?screen)(?![a-z])|注释|註釋|标题|屏幕/i
const songLabel = /(?<![a-z])(?:op|ed|songs?|lyrics?|karaoke|romaji)(?![a-z])|歌/i
/** What editors and fansubbers put in the name field when they have no name. */
const noName = /^(?:\*?default|ntp|none|text|\W*|\d+)$/i

function settingOf(label: string, text: string): Cue['setting'] {
  if (songLabel.test(label) || /\{[^}]*\\k[fo]?\d/i.test(text)) return 'song'
  if (signLabel.test(label) || /\{[^}]*\\p[1-9]/.test(text)) return 'sign'
}

/** Reads the dialogue events of ASS and SSA. */
export function readAss(text: string, file: string): Cue[] {
  const cues: Cue[] = []
  let fields = usualFields
  text.split(/\r*\n|\r/).forEach((line, index) => {
    const [, key, rest] = /^\s*(Format|Dialogue)\s*:(.*)$/i.exec(line) ?? []
    if (!key) return
    if (key.toLowerCase() === 'format') {
      const named = rest
        .toLowerCase()
        .replace('actor', 'name')
        .split(',')
        .map((field) => field.trim())
      if (named.includes('start')) fields = named
      return
    }
    const values = rest.split(',')
    const value = (field: string): string => values[fields.indexOf(field)]?.trim() ?? ''
    if (values.length < fields.length || !clock.test(value('start')) || !clock.test(value('end')))
      throw new InputError(file, index + 1, `the event does not have the fields ${fields.join(', ')}`)
    const text = values
      .slice(fields.length - 1)
      .join(',')
      .replace(/\\n/gi, '\n')
      .trim()
    const style = value('style').replace(/^\*/, '')
    cues.push({
      startMs: parseClock(value('start')),
      endMs: parseClock(value('end')),
      text,
      style,
      voice: noName.test(value('name')) ? undefined : value('name'),
      setting: settingOf(/^(?:signs?|title)$/i.test(value('name')) ? 'sign' : style, text),
    })
  })
  return cues
}
