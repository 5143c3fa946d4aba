import { learnLayout, type Layout } from './layout.ts'
import { cueName, endsSentence, isSceneHeading, isTransition, isUpperCase, runsOn } from './line-shapes.ts'
import { printedLines, type PrintedLine } from './printed-lines.ts'
import type { ElementKind, ScriptElement } from './screenplay.ts'

/** Walks down a script and says what each line is, from its shape, its place on the page and the line before. */
class LineTagger {
  private readonly lines: PrintedLine[]
  private readonly layout: Layout
  private readonly nameWords: Set<string>
  private previous: ElementKind = 'action'
  /** The indentation of the speech under way, once it has a line. */
  private speechIndent: number | undefined
  /** For how many more lines an open bracket is believed. */
  private bracketLines = 0

  constructor(lines: PrintedLine[], layout: Layout) {
    this.lines = lines
    this.layout = layout
    this.nameWords = new Set([...layout.names].filter(([, count]) => count > 1).map(([name]) => name.split(' ')[0]))
  }

  tag(i: number): ElementKind {
    const { text, indent } = this.lines[i]
    const kind = this.kindOf(i)
    if (kind === 'character') this.speechIndent = undefined
    if (kind === 'dialogue') this.speechIndent ??= indent
    if (kind !== 'parenthetical' || text.includes(')')) this.bracketLines = 0
    else this.bracketLines = text.startsWith('(') ? this.linesToClosingBracket(i) : this.bracketLines - 1
    return (this.previous = kind)
  }

  private get inSpeech(): boolean {
    return this.previous === 'character' || this.previous === 'parenthetical' || this.previous === 'dialogue'
  }

  private kindOf(i: number): ElementKind {
    const { text } = this.lines[i]
    if (this.bracketLines > 0) return 'parenthetical'
    if (isTransition(text)) return 'transition'
    if (isSceneHeading(text)) return 'scene'
    if (this.isCue(i)) return 'character'
    if (!this.inSpeech) return 'action'
    if (/^\([^)]*(?:\)\W*)?$/.test(text)) return 'parenthetical'
    return this.continuesSpeech(i) ? 'dialogue' : 'action'
  }

  private linesToClosingBracket(i: number): number {
    return this.lines.slice(i + 1, i + 7).findIndex(({ text }) => text.includes(')')) + 1
  }

  /** Whether indentation alone tells dialogue from action. */
  private get indentsDialogue(): boolean {
    return this.layout.dialogueIndent > this.layout.actionIndent
  }

  private atActionMargin({ indent }: PrintedLine): boolean {
    const { actionIndent, dialogueIndent } = this.layout
    return this.indentsDialogue && indent - actionIndent < dialogueIndent - indent
  }

  private isCue(i: number): boolean {
    const { cue, indent, spaced, text } = this.lines[i]
    const next = this.lines[i + 1]
    if (!cue || !next || isSceneHeading(next.text) || isTransition(next.text)) return false
    const { cueIndent, dialogueIndent, spacedCues, names } = this.layout
    const count = names.get(cue.name) ?? 0
    const indentsCues = cueIndent > dialogueIndent + 1
    const atCueMargin = indentsCues && indent > (cueIndent + 2 * dialogueIndent) / 3
    const known = count > 1 || (count > 0 && /\((?:V\.?O|O\.?[SC]|CONT)/i.test(text))
    const nextIsBracket = next.text.startsWith('(')
    const speechFollows = (spacedCues || !next.spaced || nextIsBracket) && !this.atActionMargin(next)

    if (this.previous === 'character' && !(known && atCueMargin && !/[.-]$/.test(text))) return false
    if (!cue.capitals && !known) return atCueMargin && spaced && speechFollows && next.indent < indent - 1
    if (next.cue?.capitals && next.indent >= indent && names.has(next.cue.name)) return false
    // Two lines of capitals without a sentence mark are a title.
    if (!known && !nextIsBracket && isUpperCase(next.text) && !/[.!?,-]/.test(next.text)) return false
    if (atCueMargin) return speechFollows || known || (!next.spaced && next.indent > this.layout.actionIndent + 1)
    if (!speechFollows || /\p{L}{3}\.$|[,-]$/u.test(text)) return false
    if (!spaced) return known && (!this.inSpeech || endsSentence(this.lines[i - 1].text))
    if (known) return true
    if (indentsCues)
      return indent > next.indent || (!next.spaced && (nextIsBracket || indent > this.layout.actionIndent))
    return !isUpperCase(next.text) && !/^\p{Ll}/u.test(next.text) && !(spacedCues && text.endsWith(':'))
  }

  private continuesSpeech(i: number): boolean {
    const line = this.lines[i]
    const { dialogueIndent, actionIndent, dialogueWidth, spacedCues, spacedAction } = this.layout
    if (this.speechIndent === undefined)
      return !line.spaced || !this.atActionMargin(line) || line.text.length <= dialogueWidth
    const before = this.lines[i - 1].text
    // A page break may fall in mid-sentence, and move the margin.
    if (this.previous === 'dialogue' && runsOn(before, line.text)) return true
    const aligned = Math.abs(line.indent - this.speechIndent) <= 1
    if (line.spaced) {
      if (this.atActionMargin(line) || !aligned || isUpperCase(line.text)) return false
      if (this.indentsDialogue && dialogueIndent - actionIndent > 1) return line.text.length <= dialogueWidth
      return this.previous === 'parenthetical' && !this.readsAsAction(i) && (spacedCues || !spacedAction)
    }
    if (this.atActionMargin(line) && line.indent < this.speechIndent) return false
    const marginsDiffer = dialogueIndent - actionIndent > 1
    if (marginsDiffer || (spacedAction && before.length > dialogueWidth)) return true
    return !(endsSentence(before) || line.text.length > dialogueWidth + 8) || !this.readsAsAction(i)
  }

  /** Where both share a margin, action is set wider than dialogue, or opens with a character who does something. */
  private readsAsAction(i: number): boolean {
    const { text } = this.lines[i]
    if (text.length > this.layout.dialogueWidth + 3) return true
    if (this.layout.spacedAction) return false
    const [, subject] = /^(\p{Lu}[\p{L}.]+)(?:'[sS])? (?:\p{Lu}+ )?\p{Ll}+s\b/u.exec(text) ?? []
    if (!subject || (/ (?:is|was|has|does|says)\b/.test(text.slice(0, subject.length + 6)) && !isUpperCase(subject)))
      return false
    return /^S?he$/i.test(subject) || this.nameWords.has(subject.toUpperCase())
  }
}

/** Two speeches side by side are put one after the other. */
function unfoldDualDialogue(lines: PrintedLine[], { names, cueIndent, dialogueIndent }: Layout): PrintedLine[] {
  const unfolded: PrintedLine[] = []
  for (let i = 0; i < lines.length; i++) {
    const cues = lines[i].text.includes('    ') ? lines[i].text.split(/ {4,}/) : []
    if (cues.length !== 2 || !cues.every((cue) => names.has(cueName(cue)?.name ?? ''))) {
      unfolded.push(lines[i])
      continue
    }
    const head = lines[i]
    const gutter = head.indent + (cues[0].length + head.text.length - cues[1].length) / 2
    const columns = cues.map((text): PrintedLine[] => [
      { ...head, text, indent: cueIndent, spaced: true, cue: cueName(text) },
    ])
    while (lines[i + 1] && !lines[i + 1].spaced) {
      const line = lines[++i]
      for (const { 0: text, index } of line.text.matchAll(/\S+(?: {1,2}\S+)*/g)) {
        const side = line.indent + index + Math.min(text.length, 20) / 2 > gutter ? 1 : 0
        columns[side].push({ ...line, text, indent: dialogueIndent, cue: undefined })
      }
    }
    unfolded.push(...columns.flat())
  }
  return unfolded
}

/** Reads a script that is laid out with spaces or tabs. Each element is one line, with its place in the text. */
export function readIndented(text: string): (ScriptElement & { index: number })[] {
  const printed = printedLines(text)
  // A bare number is a page number, except as the answer of whoever has just been cued.
  const body = printed.filter(
    (line, i) => !line.furniture || (!line.spaced && printed[i - 1].cue?.capitals && /^\d/.test(line.text)),
  )
  const layout = learnLayout(body)
  const lines = unfoldDualDialogue(body, layout)
  const tagger = new LineTagger(lines, layout)
  return lines.map(({ text, index }, i) => ({ kind: tagger.tag(i), text, index }))
}
