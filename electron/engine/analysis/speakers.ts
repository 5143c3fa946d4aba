import type { CastTest, SpeakerTest } from '#shared/analysis.ts'
import type { Id } from '#shared/corpus.ts'
import { isSignificant } from '#shared/scores.ts'
import type { Structure } from '../significance/design.ts'
import { crossGroups, groupBy, groupMembers, type Groups, pick } from '../significance/groups.ts'
import type { PermutationTest } from '../significance/mbd.ts'
import { pValue } from '../significance/p-values.ts'
import { mean, nullDistribution, scoreCategories } from './category-scores.ts'
import type { Scoring, TestSettings } from './scoring.ts'
import type { TestRunner } from './test-runner.ts'

const CASTS_PER_TASK = 32

/** The names behind a structure's speaker and cast numbers. */
export interface CastList {
  speakers: { id: Id; name: string }[]
  casts: string[]
}

/** The dialogue paper's section 4.2: in each film, do the main speakers differ by more than shuffled speakers do? */
export async function testSpeakers(
  runner: TestRunner,
  scoring: Scoring,
  structure: Structure & CastList,
  settings: TestSettings,
  within?: Groups,
): Promise<SpeakerTest> {
  const { speaker, document, speakers } = structure
  const scores = scoreCategories(scoring, { names: speakers.map(({ name }) => name), groups: speaker })
  const stratum = within ? crossGroups(document, within) : document
  const ofMainSpeaker = structure.cast.map((cast, i) => (speaker[i] >= 0 && !scores[speaker[i]].leftOut ? cast : -1))
  const casts = groupMembers(ofMainSpeaker).flatMap((rows, cast) => {
    if (rows.length === 0) return []
    const own = groupBy(pick(speaker, rows))
    // Casts must not share random numbers, since their shuffles are averaged trial by trial.
    const seed = settings.seed + cast
    const design = { rows, speaker: own.groups, document: pick(document, rows), stratum: pick(stratum, rows), seed }
    return [{ name: structure.casts[cast], members: own.keys, design }]
  })

  const batches = Array.from({ length: Math.ceil(casts.length / CASTS_PER_TASK) }, (_, batch) =>
    casts.slice(batch * CASTS_PER_TASK, (batch + 1) * CASTS_PER_TASK).map(({ design }) => design),
  )
  const results = (
    await Promise.all(batches.map((casts) => runner.run('testCasts', { ...settings, scoring, casts })))
  ).flat()
  const castTests = casts.map(({ name, members }, index): CastTest => {
    const { speakers: own, test, spansDocuments = false, byDocument = false } = results[index]
    const leftOut = test ? undefined : 'the only main speaker'
    return {
      name,
      speakers: members.map((s, i) => ({ ...scores[s], ...own[i], id: speakers[s].id, leftOut })),
      spansDocuments,
      byDocument,
      mbd: test?.mbd ?? null,
      deltaMbd: test ? test.mbd - mean(test.nullMbds) : null,
      p: test?.p ?? null,
    }
  })

  const castOf = new Int32Array(speakers.length)
  for (let i = 0; i < speaker.length; i++) if (speaker[i] >= 0) castOf[speaker[i]] = structure.cast[i]
  const minorSpeakers = scores.flatMap((score, s) =>
    score.leftOut && score.segments > 0 ? { ...score, id: speakers[s].id, cast: structure.casts[castOf[s]] } : [],
  )
  const listed = { casts: castTests, minorSpeakers }

  const tests = results.flatMap(({ test }) => test ?? [])
  if (tests.length === 0) return { ...listed, mbd: null, p: null, pByUtterance: null, chance: null, ssMbd: null }
  const { mbd, p, nullMbds } = overCasts(tests)
  return {
    ...listed,
    mbd,
    p,
    pByUtterance: overCasts(results.flatMap(({ byUtterance }) => byUtterance ?? [])).p,
    chance: nullDistribution(nullMbds),
    ssMbd: (100 * tests.filter((test) => isSignificant(test.p)).length) / tests.length,
  }
}

/** The casts' mean MBD, against the same mean in each trial. */
function overCasts(tests: PermutationTest[]) {
  const mbd = mean(tests.map((test) => test.mbd))
  const nullMbds = tests[0].nullMbds.map((_, trial) => mean(tests.map((test) => test.nullMbds[trial])))
  return { mbd, p: pValue(mbd, nullMbds), nullMbds }
}
