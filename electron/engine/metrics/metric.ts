import type { Scorer } from './statistics.ts'
import type { TokenizerName } from './tokenizers.ts'

export interface ScoreSettings {
  lowercase: boolean
  tokenizer: TokenizerName
}

/** Writes one segment's statistics to `row`. */
export type CountSegment = (output: string, references: readonly string[], row: Int32Array) => void

/** A metric is two functions: a segment to additive statistics, and summed statistics to a score. */
export interface Metric extends Scorer {
  counter(tokenizer: TokenizerName): CountSegment
  /** The metric's own fields of sacreBLEU's signature. */
  signature(tokenizer: TokenizerName): string
  /** Why the score of these sums says nothing about quality, if it does not. */
  flaw?(sums: ArrayLike<number>, offset: number): string | undefined
}
