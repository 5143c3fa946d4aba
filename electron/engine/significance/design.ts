import type { Level } from '#shared/labels.ts'
import type { Shuffle } from '#shared/scores.ts'
import { type Groups, isConstantWithin, labelledGroupCount } from './groups.ts'

/** Where each segment stands in the corpus. A segment without a speaker has neither `speaker` nor `cast`. */
export interface Structure {
  document: Groups
  speaker: Groups
  cast: Groups
}

/** What a permutation test shuffles. A unit has one category and lies in one stratum. */
export interface Design {
  /** -1 leaves a segment out. */
  category: Groups
  /** The segments that keep one label together; by default each is its own unit. */
  unit?: Groups
  /** Labels move only between units of one stratum; by default there is only one. */
  stratum?: Groups
}

/**
 * Permutes a label at the level where it lives. That is the variable's level, or a higher one if the labels show it:
 * an imported column that never changes within a document describes documents, and shuffling its segments would
 * either do nothing or count one document as many witnesses.
 */
export function chooseShuffle(category: Groups, level: Level, structure: Structure): Shuffle {
  const isConstant = (unit: keyof Structure) => isConstantWithin(category, structure[unit])
  const count = (unit: keyof Structure) => labelledGroupCount(category, structure[unit])
  const within = (stratum: 'document' | 'cast') => (count(stratum) > 1 ? stratum : null)

  const bySpeaker = level !== 'document' && isConstant('speaker')
  const byDocument = !(level === 'speaker' && bySpeaker) && isConstant('document')
  if (byDocument && !(bySpeaker && count('speaker') < count('document'))) return { unit: 'document', within: null }
  if (!bySpeaker) return { unit: 'segment', within: within('document') }
  if (!isConstant('cast')) return { unit: 'speaker', within: within('cast') }
  return { unit: count('cast') < count('speaker') ? 'cast' : 'speaker', within: null }
}

export const designOf = (category: Groups, { unit, within }: Shuffle, structure: Structure): Design => ({
  category,
  unit: unit === 'segment' ? undefined : structure[unit],
  stratum: within ? structure[within] : undefined,
})
