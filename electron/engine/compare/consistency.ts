/** Translation consistency within documents, after Carpuat and Simard, as the genre paper measures it. */
import type { Span, Trace } from '#shared/experiments.ts'
import type { Token } from '../smt/prepare/encoder.ts'

export type AlignedOutput = Pick<Trace, 'source' | 'target' | 'links'> & { text: string }

export interface RepeatedPhrase {
  tokens: Token[]
  /** Each a line of the document, and a span of its source text. */
  places: { line: number; span: Span }[]
}

export type IsContentWord = (word: string) => boolean

const LONGEST_PHRASE = 7

export function contentWords(stopWords: Iterable<string>): IsContentWord {
  const stops = new Set(stopWords)
  return (word) => /^[\p{L}\p{N}]/u.test(word) && !stops.has(word)
}

/** The phrases that hold a content word and stand more than once in a document. They follow from the source alone. */
export function repeatedPhrases(document: Token[][], isContent: IsContentWord): RepeatedPhrase[] {
  const repeated: RepeatedPhrase[] = []
  let starts = document.flatMap((tokens, line) => tokens.map((_, at) => ({ line, at })))
  // Only where a phrase is repeated can a longer one be.
  for (let length = 1; length <= LONGEST_PHRASE; length++) {
    const tokensAt = ({ line, at }: (typeof starts)[number]) => document[line].slice(at, at + length)
    const fitting = starts.filter(({ line, at }) => at + length <= document[line].length)
    const groups = [
      ...Map.groupBy(fitting, (start) =>
        tokensAt(start)
          .map(({ word }) => word)
          .join(' '),
      ).values(),
    ].filter((group) => group.length > 1)
    for (const group of groups) {
      const tokens = tokensAt(group[0])
      const places = group.map(({ line, at }) => ({
        line,
        span: [document[line][at].start, document[line][at + length - 1].end] as Span,
      }))
      if (tokens.some(({ word }) => isContent(word))) repeated.push({ tokens, places })
    }
    starts = groups.flat()
  }
  return repeated
}

/** The output's words that are linked to a span of the source, in their order and in lower case. */
export function translationOf({ text, source, target, links }: AlignedOutput, [start, end]: Span): string[] {
  const linked = links.filter(([from]) => source[from][0] < end && source[from][1] > start).map(([, to]) => to)
  return [...new Set(linked)].sort((a, b) => a - b).map((to) => text.slice(...target[to]).toLowerCase())
}

/** Translations that differ only in punctuation and stop words count as one. */
export function areConsistent(translations: string[][], isContent: IsContentWord): boolean {
  return new Set(translations.map((words) => words.filter(isContent).join(' '))).size === 1
}
