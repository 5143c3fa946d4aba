import { evenShare } from '#shared/collections.ts'
import { sharedArray } from '../parallel/shared-arrays.ts'
import { joinArrays } from '../containers/growing-array.ts'
import { joinStarts, startsOf } from '../containers/starts.ts'
import { type Bitext, lineAt, type TokenLines } from './token-lines.ts'

/** Gives the numbers from `start` up to `end`. */
export const range = (start: number, end: number): number[] => Array.from({ length: end - start }, (_, i) => start + i)

/** Gives the numbers from 0 up to `count`. */
export const lineNumbers = (count: number): Int32Array => new Int32Array(count).map((_, line) => line)

/** Makes a new text of some of a text's lines. */
export function selectLines(text: TokenLines, lines: number[] | Int32Array): TokenLines {
  const starts = startsOf(lines.map((line) => text.starts[line + 1] - text.starts[line]))
  const tokens = sharedArray(Int32Array, starts[lines.length])
  lines.forEach((line, i) => tokens.set(lineAt(text, line), starts[i]))
  return { tokens, starts, vocabularySize: text.vocabularySize }
}

export const selectBitext = ({ source, target }: Bitext, lines: number[]): Bitext => ({
  source: selectLines(source, lines),
  target: selectLines(target, lines),
})

/** Lays texts end to end. */
export const joinLines = (texts: TokenLines[]): TokenLines => ({
  tokens: joinArrays(
    Int32Array,
    texts.map(({ tokens }) => tokens),
  ),
  starts: joinStarts(texts.map(({ starts }) => starts)),
  vocabularySize: Math.max(...texts.map(({ vocabularySize }) => vocabularySize)),
})

/** Gives the document of each line, from the first line of each document and then the line count. */
export function documentOfLines(documentStarts: Int32Array): Int32Array {
  const documents = sharedArray(Int32Array, documentStarts.at(-1)!)
  for (let i = 0; i < documentStarts.length - 1; i++) documents.fill(i, documentStarts[i], documentStarts[i + 1])
  return documents
}

/** Gives some of a text's lines, or as many of them, evenly spaced, as have about `mostTokens` tokens. */
export function thinLines({ starts }: TokenLines, lines: Int32Array, mostTokens: number): Int32Array {
  return evenShare(lines, mostTokens / lines.reduce((sum, line) => sum + starts[line + 1] - starts[line], 0))
}
