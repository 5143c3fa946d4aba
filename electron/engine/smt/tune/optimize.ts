import { Draws } from '../../significance/draws.ts'
import { LANGUAGE_MODELS } from '../decode/system.ts'
import type { Candidates } from './candidates.ts'
import { fitLength } from './length.ts'
import { logisticRegression } from './logistic-regression.ts'
import { poolCandidates } from './pool.ts'
import { rankedPairs } from './pro.ts'

export interface OptimizingTask {
  /** Newest first. */
  rounds: Candidates[]
  weights: Float64Array
  start: Float64Array
  seed: number
}

const PRIOR = 30
const STEP = 0.7

export function optimizeWeights({ rounds, weights, start, seed }: OptimizingTask): Float64Array {
  const pool = poolCandidates(rounds)
  const rows = rankedPairs(pool, new Draws(seed, rounds.length))
  const ranked = logisticRegression(
    rows,
    start.map((weight) => weight / 2),
    start.map(() => PRIOR),
  )
  const scale =
    Math.hypot(...start.subarray(0, 4), start[LANGUAGE_MODELS]) /
    Math.hypot(...ranked.subarray(0, 4), ranked[LANGUAGE_MODELS])
  const next = weights.map((weight, i) => weight + STEP * (scale * ranked[i] - weight))
  fitLength(pool, next)
  return next
}
