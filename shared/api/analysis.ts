import { z } from 'zod'
import type { Analysis, Comparison } from '../analysis.ts'
import type { SavedResult } from '../results.ts'
import { job, name, returns, type ParsedInputOf } from './declare.ts'

const count = (most: number, usual: number) => z.coerce.number().int().min(1).max(most).default(usual)

const scoring = {
  systems: z.array(name).min(1).max(100),
  sets: z.array(name).min(1).default(['test']),
  lowercase: z.boolean().default(false),
  resamples: count(100_000, 1000),
  seed: z.coerce.number().int().default(1),
}

const analyzeInput = {
  ...scoring,
  /** By default every variable that has categories to compare. */
  by: z.array(name).min(1).optional(),
  within: name.optional(),
  metric: name.default('bleu'),
  permutations: count(100_000, 1000),
}

const compareInput = {
  ...scoring,
  by: name.optional(),
  metrics: z.array(name).min(1).default(['bleu', 'chrf']),
  trials: count(1_000_000, 10_000),
}

/** What each kind of saved result holds. A kind is named after its job, and its settings are that job's input. */
export interface ResultContents {
  analyze: Analysis
  compare: Comparison
}
export type ResultKind = keyof ResultContents
export type SettingsOf<Kind extends ResultKind> = ParsedInputOf<(typeof analysisJobs)[Kind]>
export type Saved<Kind extends ResultKind> = SavedResult<SettingsOf<Kind>, ResultContents[Kind]>

export const analysisJobs = {
  analyze: job({ title: 'Analysing' }, analyzeInput, returns<Analysis>()),
  compare: job({ title: 'Comparing systems' }, compareInput, returns<Comparison>()),
}
