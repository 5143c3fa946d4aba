import { Draws } from '../../significance/draws.ts'
import type { Candidates } from './candidates.ts'
import { fitLength } from './length.ts'
import { logisticRegression } from './logistic-regression.ts'
import { bestCandidates, poolCandidates } from './pool.ts'
import { rankedPairs } from './pro.ts'

export interface OptimizingTask {
  /** Newest first. */
  rounds: Candidates[]
  weights: Float64Array
  start: Float64Array
  /** The features that are log probabilities of any system. Their weights together keep their first size. */
  anchors: number[]
  seed: number
}

export interface Optimized {
  weights: Float64Array
  /** The share of the sentences whose best candidate is another under the new weights. */
  changed: number
}

/** The starting weights count as much as this many ranked pairs, and at least `LEAST_PRIOR` for a rare feature. */
const PRIOR_PAIRS = 200
const LEAST_PRIOR = Number(process.env.LEAST ?? 50)
/** How large the regression's weights come out beside the decoder's. */
const REGRESSION_SCALE = 0.5
/** How far a round moves towards the regression's weights, which know only the candidates seen so far. */
const STEP = Number(process.env.STEP ?? 0.8)

/** One round's new weights. */
export function optimizeWeights({ rounds, weights, start, anchors, seed }: OptimizingTask): Optimized {
  const pool = poolCandidates(rounds)
  const rows = rankedPairs(pool, new Draws(seed, rounds.length))
  const priors = new Float64Array(weights.length).fill(LEAST_PRIOR)
  const pairs = rows.length / priors.length
  for (let i = 0; i < rows.length; i++) priors[i % priors.length] += (PRIOR_PAIRS / pairs) * rows[i] ** 2
  const ranking = logisticRegression(
    rows,
    start.map((weight) => weight * REGRESSION_SCALE),
    priors,
  )

  const size = (vector: Float64Array): number => Math.hypot(...anchors.map((feature) => vector[feature]))
  const scale = size(start) / size(ranking)
  const next = weights.map((weight, i) => weight + STEP * (scale * ranking[i] - weight))
  fitLength(pool, next)

  const [before, after] = [bestCandidates(pool, weights), bestCandidates(pool, next)]
  return { weights: next, changed: after.filter((best, sentence) => best !== before[sentence]).length / after.length }
}
