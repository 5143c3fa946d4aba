import type { Id, Language } from './corpus.ts'

/** What a variable describes. The level also decides how its labels are permuted. */
export const levels = ['segment', 'speaker', 'document'] as const
export type Level = (typeof levels)[number]

/** From weakest to strongest: the strongest layer that has a label decides. */
export const layers = ['automatic', 'imported', 'manual'] as const
export type Layer = (typeof layers)[number]

export const acts = ['question', 'exclamation', 'declarative'] as const
export const registers = ['vulgar', 'colloquial', 'neutral'] as const
export const genders = ['male', 'female', 'unknown'] as const
export type Act = (typeof acts)[number]
export type Register = (typeof registers)[number]
export type Gender = (typeof genders)[number]

export interface Category {
  name: string
  /** The key that sets it in the Dialogue screen. */
  key?: string
}

export interface VariableDraft {
  name: string
  level: Level
  /** `text` is a column that was only kept: free text or a number, with no categories to compare. */
  kind: 'category' | 'text'
  /** In the order in which tables show them. Labels may have further values. */
  categories: Category[]
  /** Each language's text has a label of its own: an exclamation in Spanish can be a declarative in English. */
  perLanguage: boolean
}

export interface Variable extends VariableDraft {
  id: Id
}

/** Why an annotator chose a label. */
export interface Evidence {
  /** For a person to read: "'aunt' in the name". */
  reason: string
  /** The language of the text that was read. */
  language?: Language
  /** The words that decided, as [start, end) offsets into that text. */
  spans?: [number, number][]
}

/** What an annotator says. */
export interface Judgement<Value extends string = string> {
  value: Value
  /** From 0 to 1. */
  confidence: number
  evidence: Evidence
}

export interface Label {
  value: string
  layer: Layer
  confidence?: number
  evidence?: Evidence
  /** Who set a manual label. */
  author?: string
}

const keyed = (names: readonly string[], keys: string): Category[] => names.map((name, i) => ({ name, key: keys[i] }))

export const builtInVariables: VariableDraft[] = [
  { name: 'act', level: 'segment', kind: 'category', categories: keyed(acts, 'qed'), perLanguage: true },
  { name: 'register', level: 'segment', kind: 'category', categories: keyed(registers, 'vcn'), perLanguage: false },
  { name: 'gender', level: 'speaker', kind: 'category', categories: keyed(genders, 'mfu'), perLanguage: false },
  { name: 'genre', level: 'document', kind: 'category', categories: [], perLanguage: false },
  { name: 'subcorpus', level: 'document', kind: 'category', categories: [], perLanguage: false },
]

export const isBuiltIn = ({ name }: VariableDraft): boolean => builtInVariables.some((other) => other.name === name)

/** True of the variables that an annotator labels. */
export const hasFixedCategories = ({ name }: VariableDraft): boolean =>
  builtInVariables.some((other) => other.name === name && other.categories.length > 0)
