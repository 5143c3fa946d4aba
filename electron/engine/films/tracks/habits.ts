import { isUpperCase } from '../../formats/screenplay/line-shapes.ts'
import { shareOf, tally } from '../../tally.ts'
import { hasSwappedEdges, isRightToLeft } from './right-to-left.ts'

/** `NORA:`, `Man #2:` or `ROSS & MONICA:` at the start of a line; not `One rule:` and not `9:15`. */
export const colonLabel =
  /^([\p{Lu}\p{Lo}][\p{L}\p{M}\d.'’-]{0,20}(?:,? (?:[&/]|and|[\p{Lu}#\d][\p{L}\d.'’-]{0,20})){0,3}) ?(?:[([][^)\]]*[)\]] ?)?(?::(?!\d\d|\/)|：)\s*/u
/** `(Frasier)` or `[Pastor Ken]` at the start of a line, which may as well be a sound. */
export const bracketLabel = /^[([] ?(\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,2}) ?[)\]]:?\s*/u
/** Stands before a colon and names nobody. */
const heading =
  /^(?:warning|caution|danger|attention|note|listen|look|remember|question|answer|p\.?s\.?|achtung|warnung|hinweis|atención|nota)$/i
/** `(Boy):` is a speaker, also in a script without capitals. */
export const bracketAndColonLabel = /^[([](?!\p{Ll}|\p{Lu}{2})([^()[\]]{1,30})[)\]] ?[:：]\s*/u
export const turnDash = /^(?:[-‐–—](?![-–—])|ـ|>>+)\s*/

const sentenceEnd = /(?:[.!?…؟。！？]|--|[—–]|\s-|\p{L}-)["'”’»«“)」\s]*$/u
export const hasEndMark = (text: string): boolean => sentenceEnd.test(text.slice(-10))

/** The words, in lower case, that a text only ever writes with a capital, also in mid-sentence. */
function properNamesIn(text: string): Set<string> {
  const inMidSentence = text.match(/(?<=[\p{Ll},] )\p{Lu}\p{Ll}+/gu) ?? []
  const lowerCase = new Set(text.match(/(?<![A-Za-z])[a-z]+/g))
  return new Set(inMidSentence.map((name) => name.toLowerCase()).filter((name) => !lowerCase.has(name)))
}

/** How one subtitler writes, as far as cleaning depends on it. */
export class Habits {
  readonly allCapitals: boolean
  readonly rightToLeft: boolean
  readonly swappedEdges: boolean
  private readonly labelCounts: Map<string, number>
  /** Most lines have a label, as in a transcript. */
  private readonly labelsLines: boolean
  /** The lines without their labels and descriptions. */
  private readonly dialogue: string[]
  private properNames?: Set<string>

  constructor(lines: string[]) {
    const spoken = lines.map((line) => line.replace(turnDash, ''))
    const bare = spoken.map((line) => line.replace(/[([][^)\]]*[)\]]?|^.*:/g, '')).filter(Boolean)
    this.allCapitals = bare.length > 3 && shareOf(bare, isUpperCase) > 0.7
    this.rightToLeft = shareOf(lines, isRightToLeft) > 0.5
    this.swappedEdges = this.rightToLeft && hasSwappedEdges(lines)
    const labels = spoken.filter((line) => /[:：]/.test(line)).flatMap((line) => colonLabel.exec(line)?.[1] ?? [])
    this.labelCounts = tally(labels)
    this.labelsLines = labels.length > Math.max(1, lines.length / 2)
    this.dialogue = bare
  }

  /** Whether the dialogue itself uses the label's last word as a name. */
  isProperName(label: string): boolean {
    this.properNames ??= properNamesIn(this.dialogue.join('\n'))
    return this.properNames.has(label.toLowerCase().split(' ').at(-1)!)
  }

  /** Whether what stands before a colon names the speaker. */
  namesSpeaker(label: string, rest: string): boolean {
    const count = this.labelCounts.get(label) ?? 0
    if (heading.test(label)) return false
    if (isUpperCase(label.replace(/\bMa?c| and /g, '').replaceAll('l', 'I')) && label.length > 2)
      return !this.allCapitals || count > 1 || this.labelsLines
    if (/^\p{Ll}/u.test(rest) || (label.split(' ').length > 2 && count < 5)) return false
    return count >= 3 || (count >= 2 && this.isProperName(label)) || /^(?:Man|Woman|Boy|Girl|Narrator)\b/.test(label)
  }
}
