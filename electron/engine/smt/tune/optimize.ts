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
const LEAST_PRIOR = 50
/** The current weights count as this share of the pairs, which know nothing of candidates that are not in the pool yet. */
const INERTIA = 0.01
const LEAST_SPREAD = 0.5
/** How large the regression's weights come out beside the decoder's. */
const REGRESSION_SCALE = 0.5
/** How far each round moves towards the regression's weights. The last step repeats, and averages out the noise. */
const STEPS = [0.8, 0.8, 0.5]

/** One round's new weights. */
export function optimizeWeights(task: OptimizingTask): Optimized {
  const { rounds, weights, start, anchors } = task
  const pool = poolCandidates(rounds)
  const ranking = rankingWeights(rankedPairs(pool, new Draws(task.seed, rounds.length)), start, weights)
  const step = STEPS[Math.min(rounds.length, STEPS.length) - 1]
  const moved = weights.map((weight, i) => weight + step * (ranking[i] - weight))
  const size = (vector: Float64Array): number => Math.hypot(...anchors.map((feature) => vector[feature]))
  const next = moved.map((weight) => (weight * size(start)) / size(moved))
  fitLength(pool, next)

  const [before, after] = [bestCandidates(pool, weights), bestCandidates(pool, next)]
  return { weights: next, changed: after.filter((best, sentence) => best !== before[sentence]).length / after.length }
}

/** The priors grow with a feature's spread, so that the unit that it is measured in hardly matters. */
function rankingWeights(rows: Float32Array, start: Float64Array, current: Float64Array): Float64Array {
  const spreads = new Float64Array(start.length)
  const pairs = rows.length / spreads.length
  for (let i = 0; i < rows.length; i++) spreads[i % spreads.length] += rows[i] ** 2 / pairs
  const toStart = spreads.map((spread) => LEAST_PRIOR + PRIOR_PAIRS * spread)
  const toCurrent = spreads.map((spread) => INERTIA * pairs * (LEAST_SPREAD + spread))
  const priors = toStart.map((prior, i) => prior + toCurrent[i])
  const centre = priors.map(
    (prior, i) => (REGRESSION_SCALE * (toStart[i] * start[i] + toCurrent[i] * current[i])) / prior,
  )
  return logisticRegression(rows, centre, priors).map((weight) => weight / REGRESSION_SCALE)
}
