import type { Language } from '#shared/corpus.ts'
import type { LexiconChange, RegisterThresholds } from '#shared/lexicon.ts'
import { Lexicon } from '../annotate/lexicon.ts'
import { registerOf } from '../annotate/register.ts'

export interface VulgarityColumn {
  /** The percentage of each segment's words that are vulgar. */
  scores: Float64Array
  /** The vulgar expressions of each segment that counts as vulgar, by its position. */
  expressions: Record<number, string[]>
  /** False for a language that has no lexicon, whose texts would all seem clean. */
  known: boolean
}

export function readVulgarity(
  texts: string[],
  language: Language,
  changes: LexiconChange[],
  thresholds: RegisterThresholds,
): VulgarityColumn {
  const lexicon = new Lexicon(language, changes)
  const expressions: VulgarityColumn['expressions'] = {}
  const scores = Float64Array.from(texts, (text, row) => {
    const reading = lexicon.read(text)
    if (registerOf(reading, thresholds) === 'vulgar')
      expressions[row] = [
        ...new Set(reading.matches.flatMap(({ kind, expression }) => (kind === 'vulgar' ? [expression] : []))),
      ]
    return 100 * reading.vulgar
  })
  return { scores, expressions, known: lexicon.size > 0 }
}
