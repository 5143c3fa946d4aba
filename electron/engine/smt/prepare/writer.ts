import { APOSTROPHE, defaultStyle, isUnspaced, learnTypography, type MarkStyle } from '../../text/typography.ts'
import { marks } from '../../text/scanner.ts'
import { wordAt } from '../../text/vocabulary.ts'
import { SENTENCE_END, SENTENCE_START, UNKNOWN_WORD } from '../token-lines.ts'
import { casedForm, endsSentence, hasLetterOrDigit } from './casing.ts'
import type { Token } from './encoder.ts'
import type { Preparation } from './preparation.ts'

export interface OutputWord {
  /** A target word. `UNKNOWN_WORD`, or an id beyond the vocabulary, copies the source token. */
  id: number
  /** The position of the source token that it translates. */
  source?: number
}

/** The decoder's words, each with the source token that it is linked to. */
export function outputWords({ words, links }: { words: number[]; links: [number, number][] }): OutputWord[] {
  const output = words.map((id): OutputWord => ({ id }))
  for (const [source, target] of links) output[target].source ??= source
  return output
}

export interface SourceSentence {
  text: string
  tokens: Token[]
}

export interface WrittenText {
  text: string
  /** Where each output word stands in the text. */
  spans: { start: number; end: number }[]
}

const isCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text)
const startsInLowerCase = (text: string): boolean => /^[^\p{L}\p{N}]*\p{Ll}+(?![\p{L}])/u.test(text)

/** Turns the decoder's words back into text, with capitals, spacing and quotes as the target language has them. */
export class Writer {
  private readonly preparation: Preparation
  private readonly styles: Map<string, MarkStyle>

  /** Where `styleTexts` show a preference, such as curly quotes, it overrules the training text's. */
  constructor(preparation: Preparation, styleTexts: string[] = []) {
    this.preparation = preparation
    this.styles = new Map([...(preparation.typography ?? []), ...learnTypography(preparation.language, styleTexts)])
  }

  write(output: OutputWord[], source: SourceSentence): WrittenText {
    const known = this.preparation.vocabulary.starts.length - 1
    output = output.map(({ id, source }) => ({ id: id < known ? id : UNKNOWN_WORD, source }))
    const isShouted = isCapitals(source.text) && /\p{Lu}{2}\P{L}+\p{Lu}{2}/u.test(source.text)
    const written: WrittenText = { text: '', spans: [] }
    let startsSentence = !startsInLowerCase(source.text)
    let previous: MarkStyle | undefined
    output.forEach(({ id, source: position }, index) => {
      const token = position === undefined ? undefined : source.tokens[position]
      const original = token ? source.text.slice(token.start, token.end) : ''
      const word = id === UNKNOWN_WORD ? (token?.word ?? '') : wordAt(this.preparation.vocabulary, id)
      const style = { ...(this.styles.get(word) ?? defaultStyle(word)) }

      if (hasLetterOrDigit(word)) {
        const sameAsSource = word === original.toLowerCase() ? original : undefined
        const isCopy = id === UNKNOWN_WORD || (token?.id === UNKNOWN_WORD && sameAsSource !== undefined)
        style.form = isCopy ? original : this.cased(output, index, word, sameAsSource)
        if (isShouted) style.form = style.form.toUpperCase()
        else if (startsSentence && !isCopy) style.form = this.capitalized(style.form)
        startsSentence = false
      } else if (endsSentence(word) || (word === marks.openQuote && previous?.form === ':')) startsSentence = true

      if (previous && needsSpace(previous, style) && !copiesOneWord(output[index - 1], output[index], source))
        written.text += ' '
      written.spans.push({ start: written.text.length, end: written.text.length + style.form.length })
      written.text += style.form
      previous = style
    })
    return written
  }

  private cased(output: OutputWord[], index: number, word: string, sameAsSource: string | undefined): string {
    if (sameAsSource && isCapitals(sameAsSource)) return sameAsSource
    const { casing } = this.preparation
    const before = output[index - 1]?.id ?? SENTENCE_START
    const after = output[index + 1]?.id ?? SENTENCE_END
    const form = (casing && casedForm(casing, before, output[index].id, after)) ?? sameAsSource ?? word
    return form.replaceAll(APOSTROPHE, this.styles.get(APOSTROPHE)?.form ?? APOSTROPHE)
  }

  /** A word with capitals of its own, like "iPhone", stays as it is. */
  private capitalized(form: string): string {
    if (form !== form.toLowerCase()) return form
    return form.replace(this.preparation.language === 'nl' ? /^(?:ij|.)/u : /^./u, (first) => first.toUpperCase())
  }
}

const needsSpace = (left: MarkStyle, right: MarkStyle): boolean =>
  !left.joinsRight && !right.joinsLeft && !isUnspaced(left.form, left.form.length - 1) && !isUnspaced(right.form, 0)

/** Pieces of one source word that both pass through untranslated stay together. */
function copiesOneWord(left: OutputWord, right: OutputWord, { tokens }: SourceSentence): boolean {
  if (left.id !== UNKNOWN_WORD || right.id !== UNKNOWN_WORD) return false
  return (
    left.source !== undefined && right.source !== undefined && tokens[left.source].end === tokens[right.source].start
  )
}
