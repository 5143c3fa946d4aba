import { Parser } from 'htmlparser2'
import { parseClock, type Cue } from './cue.ts'

/** The sentences that one XCES link group pairs, by their ids. */
export interface LinkGroup {
  fromDoc: string
  toDoc: string
  links: [from: string[], to: string[]][]
}

function detokenize(tokens: string[]): string {
  return tokens
    .join(' ')
    .replace(/ ?- -/g, '--')
    .replace(/" ([^"]*?) "/g, '"$1"')
    .replace(/ (?=[.,!?;:%)\]…،؟]|n't\b|'(?:s|m|d|ll|re|ve|t)\b)|(?<=[([¿¡$]) /giu, '')
    .replace(/(?<=\p{L}') (?=(?:s|m|d|ll|re|ve|t)\b)|(?<=\p{L}-) (?=\p{Ll})/gu, '')
    .replace(/(?<=[\p{sc=Han}，。！？]) (?=[\p{sc=Han}，。！？])/gu, '')
}

/** Sentences that share a subtitle have no times of their own, and divide its time by their lengths. */
function fillTimes(cues: Cue[]): void {
  let first = 0
  cues.forEach((cue, i) => {
    if (Number.isNaN(cue.endMs) && Number.isNaN(cues[i + 1]?.startMs)) return
    const run = cues.slice(first, i + 1)
    let time = [run[0].startMs, cues[first - 1]?.endMs].find(Number.isFinite) ?? 0
    const end = [cue.endMs, cues[i + 1]?.startMs].find(Number.isFinite) ?? time
    const pace = (end - time) / run.reduce((sum, { text }) => sum + text.length + 1, 0)
    for (const part of run) {
      part.startMs = Math.round(time)
      part.endMs = Math.round((time += pace * (part.text.length + 1)))
    }
    first = i + 1
  })
}

/** Reads an OPUS document, tokenized or raw, as one cue for each sentence. */
export function readOpus(xml: string): Cue[] {
  const cues: Cue[] = []
  let sentence: Cue | undefined
  let tokenized = false
  new Parser(
    {
      onopentag(name, { id, value }) {
        if (name === 's') cues.push((sentence = { startMs: NaN, endMs: NaN, text: '', sentenceId: id ?? '' }))
        if (name === 'w') tokenized = true
        if (name !== 'time' || !sentence || !value) return
        if (id?.endsWith('E')) sentence.endMs = parseClock(value)
        else if (!sentence.text.trim()) sentence.startMs = parseClock(value)
        else sentence.endMs = NaN
      },
      ontext(text) {
        if (sentence) sentence.text += text
      },
      onclosetag(name) {
        if (!sentence) return
        sentence.text += ' '
        if (name !== 's') return
        const tokens = sentence.text.trim().split(/\s+/)
        sentence.text = tokenized ? detokenize(tokens) : tokens.join(' ')
        sentence = undefined
      },
    },
    { xmlMode: true },
  ).end(xml)
  fillTimes(cues)
  return cues
}

export function readXces(xml: string): LinkGroup[] {
  const groups: LinkGroup[] = []
  new Parser(
    {
      onopentag(name, { fromDoc = '', toDoc = '', xtargets }) {
        if (name === 'linkGrp') groups.push({ fromDoc, toDoc, links: [] })
        if (name !== 'link' || !xtargets) return
        const [from, to = []] = xtargets.split(';').map((ids): string[] => ids.match(/\S+/g) ?? [])
        groups.at(-1)?.links.push([from, to])
      },
    },
    { xmlMode: true },
  ).end(xml)
  return groups
}
