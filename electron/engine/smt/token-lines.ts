/**
 * The plain data that the stages of training hand each other. Every typed array lies in shared memory, so these pass to
 * threads and to the cache as they are.
 */

/** Sentences as word ids: line `i` is `tokens[starts[i]]` up to `tokens[starts[i + 1]]`. */
export interface TokenLines {
  tokens: Int32Array
  starts: Int32Array
  /** Every id is below this. */
  vocabularySize: number
}

/** Ids that every vocabulary reserves. Words start at `FIRST_WORD`. */
export const UNKNOWN_WORD = 0
export const SENTENCE_START = 1
export const SENTENCE_END = 2
export const FIRST_WORD = 3

export interface Bitext {
  source: TokenLines
  target: TokenLines
}

/** Positions in a link are bytes, so a longer sentence cannot be aligned. */
export const MAX_ALIGNED_LENGTH = 255

/** Line `i` has `links[starts[i]]` up to `links[starts[i + 1]]`, in rising order, each `source << 8 | target`. */
export interface WordAlignment {
  links: Uint16Array
  starts: Int32Array
}

export const lineCount = (lines: { starts: Int32Array }): number => lines.starts.length - 1

export const lineAt = ({ tokens, starts }: TokenLines, line: number): Int32Array =>
  tokens.subarray(starts[line], starts[line + 1])
