/** A wording that makes a sentence a question, even without its mark. */
export interface QuestionForm {
  /** For the evidence: "a verb before its subject". */
  name: string
  /** What it must stand at the start of. */
  opens?: 'sentence' | 'clause'
  pattern: RegExp
  /** The chance that a sentence with this form and no closing mark is a question. */
  unmarked: number
  /** The same chance for a sentence that ends in a full stop. */
  stopped: number
}

export interface QuestionForms {
  /** Words that may come before an opening form: "so", "and then". */
  leadIn?: RegExp
  forms: QuestionForm[]
}

export const INVERSION = 'a verb before its subject'
export const WORD_AND_VERB = 'a question word before a verb'

// `(?-i:` spares the compiler from folding the case of every letter there is.
const WORD_END = String.raw`(?!(?-i:[\p{L}\p{M}]))`

/** In a pattern, a space stands for any spacing, `'` for any apostrophe, `~` for a word and `$` for the sentence's end. */
const expand = (source: string): string =>
  source
    .replaceAll(' ', String.raw`\s+`)
    .replaceAll("n'", String.raw`\s?n'`)
    .replaceAll("'", String.raw`\s?['’\x60´]\s?`)
    .replaceAll('~', String.raw`(?-i:[\p{L}\p{N}-]+)`)
    .replaceAll('$', String.raw`(?=\s*(?:[.!。！…"”]|$))`)

/** A group that matches any of the space-separated words, in which `_` joins the words of a phrase. */
export const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`

export const notBefore = (source: string): string => `(?! ${source}${WORD_END})`

export const leadIn = (words: string): RegExp => new RegExp(expand(`(?:${anyOf(words)}\\s?,? ){1,3}`), 'iuy')

function opening(opens: QuestionForm['opens']) {
  return (name: string, source: string, unmarked: number, stopped: number): QuestionForm => ({
    name,
    opens,
    pattern: new RegExp(`(?:${expand(source)})${WORD_END}`, 'iuy'),
    unmarked,
    stopped,
  })
}

export const opensSentence = opening('sentence')
export const opensClause = opening('clause')

export function anywhere(name: string, source: string, unmarked: number, stopped: number): QuestionForm {
  return { name, pattern: new RegExp(expand(source), 'giu'), unmarked, stopped }
}
