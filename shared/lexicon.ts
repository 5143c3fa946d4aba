import type { Language } from './corpus.ts'

/**
 * `conversational` marks talk rather than slang ("you", "well"), and counts for a fraction of a colloquial word.
 * `harmless` counts for nothing and shields the words inside it: "Moby Dick".
 */
export const expressionKinds = ['vulgar', 'colloquial', 'conversational', 'harmless'] as const
export type ExpressionKind = (typeof expressionKinds)[number]

export interface LexiconEntry {
  /** One word or several. `scheiß*` and `*fuck*` match inside words; `man!` only between punctuation marks. */
  expression: string
  kind: ExpressionKind
}

/** A user's departure from the built-in lexicon. */
export interface LexiconChange {
  language: Language
  expression: string
  /** Null removes the expression. */
  kind: ExpressionKind | null
}

/** Shares of a text's words, from 0 to 1, that must be exceeded. */
export interface RegisterThresholds {
  vulgar: number
  colloquial: number
}

export const defaultThresholds: RegisterThresholds = { vulgar: 0, colloquial: 0.08 }
