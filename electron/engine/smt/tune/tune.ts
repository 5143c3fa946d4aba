import type { ReportFraction } from '#shared/progress.ts'
import { bleu } from '../../metrics/bleu.ts'
import { DEFAULT_BEAM } from '../decode/search.ts'
import { namedWeights, type SourceText, type System, type Weights, weightVector } from '../decode/system.ts'
import { allLines, shareOut } from '../decode/translate.ts'
import { lineAt, type TokenLines } from '../token-lines.ts'
import type { TranslatorThreads } from '../translator-threads.ts'
import type { Candidates } from './candidates.ts'
import { joinCandidates, sumStatistics } from './pool.ts'

export interface DevSet {
  text: SourceText
  /** Each holds a reference for every line of the text, or an empty line where it has none. */
  references: TokenLines[]
  /** All of the text's, unless given. */
  lines?: number[]
}

export interface TuneSettings {
  seed: number
  /** Weights tuned for a similar system, from which fewer rounds are needed. */
  start?: Weights
  report?: ReportFraction
}

export interface Tuned {
  weights: Weights
  /** On the dev set's tokens, in the last round. */
  bleu: number
  rounds: number
}

const ROUNDS = Number(process.env.ROUNDS ?? 5)
const LIST_LENGTH = 100

export async function tune(
  threads: TranslatorThreads,
  system: System,
  { text, references, lines: given = allLines(text) }: DevSet,
  { seed, start: startWeights = {}, report }: TuneSettings,
): Promise<Tuned> {
  const hasWords = (lines: TokenLines, line: number): boolean => lineAt(lines, line).length > 0
  const lines = given.filter((line) => hasWords(text.lines, line) && references.some((some) => hasWords(some, line)))
  const start = weightVector(system, startWeights)
  const rounds: Candidates[] = []
  let weights = start
  let score = 0
  while (lines.length > 0 && rounds.length < ROUNDS) {
    const tasks = shareOut(threads, { system, weights, beam: DEFAULT_BEAM, text, lines })
    const parts = await threads.map(
      'listCandidates',
      tasks.map((task) => ({ ...task, references, count: LIST_LENGTH })),
    )
    const latest = joinCandidates(parts)
    rounds.unshift(latest)
    score = bleu.score(sumStatistics(latest, latest.starts.subarray(0, -1)))
    weights = await threads.run('optimizeWeights', { rounds, weights, start, seed })
    report?.(rounds.length / ROUNDS)
  }
  return { weights: namedWeights(system, weights), bleu: score, rounds: rounds.length }
}
