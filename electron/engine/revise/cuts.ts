/** Where texts that translate each other can be cut at the same point. */
import { splitSentences } from '../films/sentence-breaks.ts'

const words = new Intl.Segmenter('en', { granularity: 'word' })

const wordBreaks = (text: string): number[] =>
  [...words.segment(text)].filter(({ index, isWordLike }) => index > 0 && isWordLike).map(({ index }) => index)

/** The offsets at which a text's second and later sentences begin. */
function sentenceBreaks(text: string): number[] {
  let end = 0
  const starts = splitSentences(text).map(
    (sentence) => (end = text.indexOf(sentence, end) + sentence.length) - sentence.length,
  )
  return starts.slice(1)
}

/** The break that lies nearest to a share of the text's length: between sentences if there are several, else between words. */
export function cutNear(text: string, share: number): number {
  const breaks = sentenceBreaks(text)
  const distance = (at: number) => Math.abs(at - share * text.length)
  return (breaks.length ? breaks : wordBreaks(text)).sort((a, b) => distance(a) - distance(b))[0] ?? text.length
}

/**
 * Where the first or last sentence of `model` ends or begins in `text`. Unknown if the two differ in their number of
 * sentences, unless the model has only one and so moves whole.
 */
export function matchingSentenceCut(model: string, text: string, sentence: 'first' | 'last'): number | undefined {
  const [modelBreaks, breaks] = [model, text].map(sentenceBreaks)
  if (!modelBreaks.length) return sentence === 'first' ? text.length : 0
  return breaks.length === modelBreaks.length ? breaks.at(sentence === 'first' ? 0 : -1) : undefined
}
