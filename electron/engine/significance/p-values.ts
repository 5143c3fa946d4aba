import { STRONG } from '#shared/scores.ts'

/** Sums taken in another order can differ in their last bits, and must still tie. */
const TOLERANCE = 1e-9

/** (1 + trials at least as extreme) / (1 + trials). */
export function pValue(observed: number, trials: ArrayLike<number>): number {
  const threshold = observed - TOLERANCE * Math.max(1, observed)
  let extreme = 0
  for (let i = 0; i < trials.length; i++) if (trials[i] >= threshold) extreme++
  return (1 + extreme) / (1 + trials.length)
}

/** Holm's step-down correction, in the order given. A null is a test that was not run, and does not count. */
export function holm<P extends number | null>(ps: readonly P[]): P[] {
  const run = ps.flatMap((p, index) => (p === null ? [] : [{ p, index }])).sort((a, b) => a.p - b.p)
  const corrected = [...ps]
  let floor = 0
  run.forEach(({ p, index }, rank) => {
    floor = Math.max(floor, Math.min(1, p * (run.length - rank)))
    corrected[index] = floor as P
  })
  return corrected
}

/** Enough trials for the smallest possible p to stay strongly significant when `tests` are corrected together. */
export const trialsForHolm = (tests: number, trials: number): number => Math.max(trials, Math.round(tests / STRONG))
