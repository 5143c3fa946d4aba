import { selectRows } from '../metrics/statistics.ts'
import { bootstrapScores, percentileInterval } from '../significance/bootstrap.ts'
import { groupBy, groupMembers, type Groups, isConstantWithin } from '../significance/groups.ts'
import { permutationTest } from '../significance/mbd.ts'
import { scorerOf, type Scoring, type TestSettings } from './scoring.ts'

/** The main speakers' segments of one cast. `speaker`, `document` and `stratum` follow `rows`. */
export interface CastDesign {
  rows: Int32Array
  speaker: Groups
  document: Groups
  stratum: Groups
  seed: number
}

export function testCasts({
  scoring,
  casts,
  trials,
  resamples,
}: TestSettings & { scoring: Scoring; casts: CastDesign[] }) {
  const scorer = scorerOf(scoring)
  return casts.map(({ rows, speaker: category, document, stratum, seed }) => {
    const statistics = selectRows(scoring.statistics, rows)
    const speakers = groupMembers(category)
    const intervals = speakers.map((own) =>
      percentileInterval(bootstrapScores(scorer, selectRows(statistics, own), resamples, seed)),
    )
    if (speakers.length < 2) return { intervals }

    const strata = groupBy(stratum)
    const byUtterance = permutationTest(scorer, statistics, { category }, trials, seed)
    // Where each document has one speaker, as in a series of talks, whole documents change speakers.
    const design = isConstantWithin(category, document)
      ? { category, unit: groupBy(document).groups }
      : strata.keys.length > 1 && { category, stratum: strata.groups }
    return {
      intervals,
      byUtterance,
      test: design ? permutationTest(scorer, statistics, design, trials, seed) : byUtterance,
    }
  })
}
