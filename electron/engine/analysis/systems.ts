import type { ComparedPart, SystemScore } from '#shared/analysis.ts'
import { corpusScore, rowCount, selectRows } from '../metrics/statistics.ts'
import { MIN_UNITS_FOR_INTERVAL, percentileInterval } from '../significance/bootstrap.ts'
import { holm } from '../significance/p-values.ts'
import { scorerOf, type Scoring, type TestSettings } from './scoring.ts'
import type { TestRunner } from './test-runner.ts'

/** A system's statistics on the segments that all systems share, one scoring a metric. */
export interface ScoredSystem {
  name: string
  scorings: Scoring[]
}

/** Each system against the first, on all segments or on `rows`. */
export async function compareSystems(
  runner: TestRunner,
  systems: ScoredSystem[],
  settings: TestSettings,
  rows?: Int32Array,
): Promise<ComparedPart> {
  const select = (scoring: Scoring) =>
    rows ? { ...scoring, statistics: selectRows(scoring.statistics, rows) } : scoring
  const byMetric = await Promise.all(
    systems[0].scorings.map((_, metric) =>
      compareOnMetric(
        runner,
        systems.map(({ scorings }) => select(scorings[metric])),
        settings,
      ),
    ),
  )
  return {
    segments: rows?.length ?? rowCount(systems[0].scorings[0].statistics),
    systems: systems.map(({ name }, system) => ({ name, scores: byMetric.map((scores) => scores[system]) })),
  }
}

async function compareOnMetric(
  runner: TestRunner,
  scorings: Scoring[],
  settings: TestSettings,
): Promise<SystemScore[]> {
  const [baseline] = scorings
  const [ps, resampled] = await Promise.all([
    Promise.all(scorings.map((system, i) => (i ? runner.run('randomize', { ...settings, baseline, system }) : null))),
    Promise.all(scorings.map((scoring) => runner.run('resample', { ...settings, scoring }))),
  ])
  const scores = scorings.map((scoring) => corpusScore(scorerOf(scoring), scoring.statistics))
  const corrected = holm(ps)
  const interval = (resamples: Float64Array) =>
    rowCount(baseline.statistics) >= MIN_UNITS_FOR_INTERVAL ? percentileInterval(resamples) : null
  return scores.map((score, i) => ({
    score,
    interval: interval(resampled[i]),
    difference: i ? score - scores[0] : null,
    differenceInterval: i ? interval(resampled[i].map((value, resample) => value - resampled[0][resample])) : null,
    p: ps[i],
    pHolm: corrected[i],
  }))
}
