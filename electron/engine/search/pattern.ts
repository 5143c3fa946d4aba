import type { SearchQuery } from '#shared/api/search.ts'
import { UserError } from '#shared/errors.ts'

/** Scripts written without spaces have no word boundaries to respect. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`
const LETTER = String.raw`[\p{L}\p{M}\p{N}]`
const ARABIC_MARKS = String.raw`[\u064b-\u0652\u0670\u0640]`

/** Characters that people type for one another. */
const lookalikes = ["'’‘ʼ", '"“”„', 'اأإآ']

export const unspaced = new RegExp(UNSPACED, 'u')
const arabicMarks = new RegExp(ARABIC_MARKS, 'gu')
const spacedLetter = new RegExp(`[${LETTER}--${UNSPACED}]`, 'v')

function literal(character: string): string {
  const group = lookalikes.find((characters) => characters.includes(character))
  return (
    (group ? `[${group}]` : RegExp.escape(character)) + (/\p{sc=Arabic}/u.test(character) ? `${ARABIC_MARKS}*` : '')
  )
}

function wordPattern(word: string, hasWildcards: boolean): string {
  if (hasWildcards && word === '*') return `${LETTER}+(?:['’-]${LETTER}+)*`
  const wildcards: Record<string, string> = hasWildcards ? { '*': `${LETTER}*`, '?': LETTER } : {}
  return [...(hasWildcards ? word.replace(/\*+/g, '*') : word)]
    .map((character) => wildcards[character] ?? literal(character))
    .join('')
}

export interface Pattern {
  expression: RegExp
  /** A hit may not begin or end inside a word. Checked apart, since lookarounds make the search many times slower. */
  accepts(text: string, start: number, end: number): boolean
}

const splitsWord = (text: string, at: number): boolean =>
  at > 0 && at < text.length && spacedLetter.test(text[at - 1]) && spacedLetter.test(text[at])

export function compilePattern({ text, mode, matchCase }: SearchQuery): Pattern {
  const flags = matchCase ? 'gu' : 'giu'
  if (mode === 'regex') {
    try {
      return { expression: new RegExp(text, flags), accepts: (_, start, end) => end > start }
    } catch (error) {
      throw new UserError(
        `This is not a valid regular expression: ${(error as Error).message.split(': ').at(-1)!.toLowerCase()}.`,
      )
    }
  }
  const words = text.normalize().replace(arabicMarks, '').trim().split(/\s+/)
  // Punctuation may stand between the words of a phrase, and in Chinese nothing need.
  const gap = String.raw`[^\p{L}\p{M}\p{N}]` + (unspaced.test(text) ? '*' : '+')
  const source = words.map((word) => wordPattern(word, mode === 'wildcards')).join(gap)
  // Plain ASCII needs no Unicode mode, in which ignoring case takes twice as long.
  const isPlain = /^[ -~]*$/.test(source) && !source.includes('\\p')
  return {
    expression: new RegExp(source, isPlain ? flags.replace('u', '') : flags),
    accepts: (line, start, end) => end > start && !splitsWord(line, start) && !splitsWord(line, end),
  }
}
