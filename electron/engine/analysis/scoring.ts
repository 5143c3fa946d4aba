import type { MetricName } from '#shared/scores.ts'
import { meanScore, metrics } from '../metrics/index.ts'
import { type Scorer, type Statistics, weightedScorer } from '../metrics/statistics.ts'

/** A row is (negative log probability, tokens). */
const perplexity: Scorer = { width: 2, score: (sums, offset) => Math.exp(meanScore.score(sums, offset)) }

const scorers = { ...metrics, mean: meanScore, perplexity }

/** One system's statistics and how to score them, as data that can go to a thread. */
export interface Scoring {
  metric: MetricName | 'mean' | 'perplexity'
  statistics: Statistics
  /** For statistics that lie side by side, such as those of several tuning seeds. */
  weights?: number[]
}

export function scorerOf({ metric, weights }: Scoring): Scorer {
  return weights ? weightedScorer(scorers[metric], weights) : scorers[metric]
}

export interface TestSettings {
  trials: number
  resamples: number
  seed: number
}
