import { isMetricName } from '#shared/scores.ts'
import { meanScore, metrics } from '../metrics/index.ts'
import { type Scorer, type Statistics, weightedScorer } from '../metrics/statistics.ts'

/** One system's statistics and how to score them, as data that can go to a thread. */
export interface Scoring {
  /** A metric's name, or that of imported scores. */
  metric: string
  statistics: Statistics
  /** For statistics that lie side by side, such as those of several tuning seeds. */
  weights?: number[]
}

export function scorerOf({ metric, weights }: Scoring): Scorer {
  const scorer = isMetricName(metric) ? metrics[metric] : meanScore
  return weights ? weightedScorer(scorer, weights) : scorer
}

export interface TestSettings {
  trials: number
  resamples: number
  seed: number
}
