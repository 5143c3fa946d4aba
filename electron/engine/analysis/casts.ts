import { rowCount, selectRows } from '../metrics/statistics.ts'
import { bootstrapScores, MIN_UNITS_FOR_INTERVAL, percentileInterval } from '../significance/bootstrap.ts'
import { groupBy, groupMembers, type Groups, isConstantWithin } from '../significance/groups.ts'
import { permutationTest, unitsOf } from '../significance/mbd.ts'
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
    const [documents, strata] = [groupBy(document), groupBy(stratum)]
    const spansDocuments = documents.keys.length > 1
    // Where each document has one speaker, as in a series of talks, whole documents change speakers.
    const byDocument = spansDocuments && isConstantWithin(category, documents.groups)
    const design = byDocument ? { category, unit: documents.groups } : { category, stratum: strata.groups }

    const units = unitsOf(statistics, design)
    const speakers = groupMembers(units.category).map((members) => {
      const own = selectRows(units.statistics, members)
      const enough = rowCount(own) >= MIN_UNITS_FOR_INTERVAL
      return {
        units: members.length,
        interval: enough ? percentileInterval(bootstrapScores(scorer, own, resamples, seed)) : null,
      }
    })
    if (speakers.length < 2) return { speakers }
    const test = permutationTest(scorer, statistics, design, trials, seed)
    const byUtterance = strata.keys.length > 1 ? permutationTest(scorer, statistics, { category }, trials, seed) : test
    return { speakers, test, byUtterance, spansDocuments, byDocument }
  })
}
