import { z } from 'zod'
import type { Analysis, Comparison, Directions, Vulgarity } from '../analysis.ts'
import type { Id } from '../corpus.ts'
import { segmentFilter } from '../filter.ts'
import type { Findings } from '../findings.ts'
import type { Ranking } from '../ranking.ts'
import { humanScoreNames } from '../ratings.ts'
import { chartFormats, table, tableFormats } from '../report/model.ts'
import type { SavedResult } from '../results.ts'
import { type MetricInfo, tokenizerNames, usualMetrics } from '../scores.ts'
import { call, force, id, job, language, name, path, returns, type ParsedInputOf } from './declare.ts'
import type { HumanAgreement } from './ratings.ts'

const count = (most: number, usual: number) => z.coerce.number().int().min(1).max(most).default(usual)

const MOST_SYSTEMS = 200

const scoring = {
  systems: z.array(name).min(1).max(MOST_SYSTEMS),
  sets: z.array(name).min(1).default(['test']),
  lowercase: z.boolean().default(false),
  /** Compares texts code point by code point, as sacreBLEU does, rather than in canonical form. */
  rawUnicode: z.boolean().optional(),
  tokenizer: z.enum(tokenizerNames).optional(),
  resamples: count(100_000, 1000),
  seed: z.coerce.number().int().default(1),
}

const breakdown = {
  ...scoring,
  /** By default, every variable with a few categories is tested. */
  by: z.array(name).min(1).optional(),
  within: name.optional(),
  permutations: count(100_000, 1000),
}

const analyzeInput = { ...breakdown, metric: name.default(usualMetrics[0]) }

const compareInput = {
  ...scoring,
  by: name.optional(),
  metrics: z.array(name).min(1).default(usualMetrics),
  /** Adds the usual metrics after those named, if there are references for them. */
  withUsualMetrics: z.boolean().optional(),
  trials: count(1_000_000, 10_000),
}

const rankInput = {
  ...scoring,
  /** With none, all systems of one direction are ranked: the one that `source` and `target` name, or the project's. */
  systems: z.array(name).max(MOST_SYSTEMS).default([]),
  source: language.optional(),
  target: language.optional(),
  metric: name.default(usualMetrics[0]),
  /** Scores each category of this variable by itself, and averages those scores. */
  averageBy: name.optional(),
  /** The variable of the heat map. By default it is `averageBy`, or else the first one with a few categories. */
  by: name.optional(),
  trials: count(100_000, 2000),
}

const correlateInput = {
  ...scoring,
  systems: rankInput.systems,
  source: rankInput.source,
  target: rankInput.target,
  /** By default it is the one of which there are more ratings. */
  human: z.enum(humanScoreNames).optional(),
  /** By default, these are all metrics that score every line. */
  metrics: z.array(name).min(1).optional(),
  by: name.optional(),
}

const findingsInput = {
  /** With two systems, the second is compared with the first. */
  systems: z.array(name).min(1).max(2),
  sets: scoring.sets,
  /** By default, case is ignored if a system writes no capitals. */
  lowercase: z.boolean().optional(),
}

/** What each kind of saved result holds. A kind is named after its job, and its settings are that job's input. */
export interface ResultContents {
  findings: Findings
  analyze: Analysis
  analyzeDirections: Directions
  compare: Comparison
  rank: Ranking
  correlate: HumanAgreement
  vulgarity: Vulgarity
  perplexity: Analysis
}
export type ResultKind = keyof ResultContents
export type SettingsOf<Kind extends ResultKind> = ParsedInputOf<(typeof analysisJobs)[Kind]>
export type Saved<Kind extends ResultKind> = SavedResult<SettingsOf<Kind>, ResultContents[Kind]>

const reportInput = {
  ...analyzeInput,
  /** The systems are also compared in each category of this variable, which is that of the heat map too. */
  splitBy: name.optional(),
  averageBy: name.optional(),
  /** The report's file, which ends in .html or .pdf. */
  out: path.regex(/\.(html?|pdf)$/i, 'A report is an .html or a .pdf file').optional(),
  /** This folder gets each table and chart as a file of its own. */
  folder: path.optional(),
  tables: z.array(z.enum(tableFormats)).default([...tableFormats]),
  charts: z.array(z.enum(chartFormats)).default(['svg']),
  perplexity: z.boolean().default(true),
  force,
}

/** What only Chromium can make, so that the job leaves it to its caller. */
export interface Printing {
  path: string
  format: 'pdf' | 'png'
  /** HTML for a PDF, SVG for a PNG. */
  source: string
  /** This is set if Tritext made the file's name up. The job has then already asked about replacing it. */
  madeUpFor?: string
}

export const analysisCalls = {
  /** The saved result that a job gave for this input. Its content is null if the caller has it already, as `knownId`. */
  findAnalysis: call(
    {
      kind: z.enum([
        'findings',
        'analyze',
        'analyzeDirections',
        'compare',
        'rank',
        'correlate',
        'vulgarity',
        'perplexity',
      ]),
      input: z.unknown(),
      knownId: id.optional(),
    },
    returns<SavedResult | null>(),
  ),
  /** The metrics that these systems can be scored with, and whether to ignore case unless the user chooses. */
  describeOutputs: call(
    { setIds: z.array(id), systemIds: z.array(id) },
    returns<{ metrics: MetricInfo[]; ignoreCase: boolean; hasRatings: boolean }>(),
  ),
  segmentsOfLength: call({ filter: segmentFilter, language, from: z.int(), to: z.int() }, returns<Id[]>()),
  formatTable: call({ table, format: z.enum(tableFormats) }, returns<string>()),
  saveFile: call({
    path,
    content: z.string(),
    encoding: z.enum(['utf8', 'base64']).default('utf8'),
    madeUpFor: z.string().optional(),
  }),
}

export const analysisJobs = {
  findings: job({ title: 'Looking for findings' }, findingsInput, returns<Findings>()),
  analyze: job({ title: 'Analysing' }, analyzeInput, returns<Analysis>()),
  analyzeDirections: job({ title: 'Analysing each direction' }, analyzeInput, returns<Directions>()),
  rank: job({ title: 'Ranking systems' }, rankInput, returns<Ranking>()),
  correlate: job({ title: 'Comparing metrics with ratings' }, correlateInput, returns<HumanAgreement>()),
  compare: job({ title: 'Comparing systems' }, compareInput, returns<Comparison>()),
  vulgarity: job({ title: 'Following vulgarity' }, breakdown, returns<Vulgarity>()),
  perplexity: job({ title: 'Measuring perplexity' }, breakdown, returns<Analysis>()),
  report: job({ title: 'Writing the report' }, reportInput, returns<{ written: string[]; toPrint: Printing[] }>()),
}
