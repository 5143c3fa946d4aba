import { planFor, testCategories } from '#engine/analysis/categories.ts'
import { scorerOf, type Scoring } from '#engine/analysis/scoring.ts'
import { testSpeakers } from '#engine/analysis/speakers.ts'
import { testWithin } from '#engine/analysis/within.ts'
import { corpusScore } from '#engine/metrics/statistics.ts'
import type { Groups } from '#engine/significance/groups.ts'
import { holm, trialsForHolm } from '#engine/significance/p-values.ts'
import { type Finding, paperVariables, SPEAKER } from '#shared/analysis.ts'
import type { Direction } from '#shared/corpus.ts'
import { listVariables } from '#store/variables.ts'
import type { JobRunner } from '../context.ts'
import { runnerFor } from './compare.ts'
import { type LabelledVariable, limitCategories, readLabels, readStructure, variableName } from './labels.ts'
import { outputsOf, requireSubjects, scoreOutputs } from './outputs.ts'
import { publish } from './publish.ts'
import { Snapshot } from './snapshot.ts'

const MOST_CATEGORIES = 500
const MOST_LEVELS = 20

const countUnlabelled = (groups: Groups): number => groups.reduce((count, group) => count + Number(group < 0), 0)

/** The variables asked for; by default the dialogue paper's, then every other that has a few categories. */
export async function chooseVariables(
  snapshot: Snapshot,
  asked: string[] | undefined,
  direction: Direction,
  rows: Int32Array,
): Promise<(LabelledVariable | typeof SPEAKER)[]> {
  const { project } = snapshot.context
  const others = listVariables(project).flatMap(({ name, kind }) => (kind === 'category' ? [name] : []))
  const names = new Set(asked?.map((name) => variableName(project, name)) ?? [...paperVariables, ...others])
  const variables = await Promise.all(
    [...names].map((name) => (name === SPEAKER ? SPEAKER : readLabels(snapshot, name, direction, rows))),
  )
  if (asked)
    return variables.map((variable) => (variable === SPEAKER ? SPEAKER : limitCategories(variable, MOST_CATEGORIES)))
  return variables.filter(
    (variable) => variable === SPEAKER || (variable.names.length > 1 && variable.names.length <= MOST_LEVELS),
  )
}

export const analyze: JobRunner<'analyze'> = async (context, input) => {
  const { project, report } = context
  const { sets, systems } = requireSubjects(project, { ...input, systems: [...new Set(input.systems)] })
  const { seed, resamples, lowercase } = input
  const settings = { seed, resamples, trials: trialsForHolm(systems.length, input.permutations) }
  await using runner = runnerFor(project, sets, systems)

  return await Snapshot.of(context, sets, async (snapshot) => {
    report({ stage: 'Scoring' })
    const { scope, rows, ...scored } = await scoreOutputs(snapshot, runner, systems, [input.metric], lowercase)
    const structure = await readStructure(snapshot, rows)
    const variables = await chooseVariables(snapshot, input.by, scope, rows)
    const other = input.within
      ? limitCategories(await readLabels(snapshot, variableName(project, input.within), scope, rows), MOST_LEVELS)
      : undefined

    async function test(variable: (typeof variables)[number], scoring: Scoring) {
      if (variable === SPEAKER) {
        const speakers = await testSpeakers(runner, scoring, structure, settings, other?.groups)
        return { name: SPEAKER, ...speakers, within: other?.name, unlabelled: countUnlabelled(structure.speaker) }
      }
      const plan = planFor(scoring, variable, variable.level, structure)
      const [categories, levels] = await Promise.all([
        testCategories(runner, scoring, variable, plan, settings),
        other && other.name !== variable.name
          ? testWithin(runner, scoring, variable, plan, other, settings)
          : undefined,
      ])
      const within = levels && { ...levels, variable: other!.name }
      return { name: variable.name, ...categories, within, unlabelled: countUnlabelled(variable.groups) }
    }

    let done = 0
    const progress = () => report({ stage: 'Shuffling labels', fraction: done++ / (variables.length * systems.length) })
    progress()
    const tables = variables.map(async (variable): Promise<Finding[]> => {
      const own = variable === SPEAKER ? { name: SPEAKER, aspects: [] } : { ...variable, groups: undefined }
      const findings = await Promise.all(
        systems.map(async (system, i) => {
          const key = ['finding', own, other?.name, other?.names, scored.metrics, scope.source, rows, settings]
          const aspects = ['speaker' as const, ...outputsOf(system), ...own.aspects, ...(other?.aspects ?? [])]
          const finding = await snapshot.remember(key, aspects, () => test(variable, scored.systems[i].scorings[0]))
          progress()
          return { system: system.name, ...finding }
        }),
      )
      return systems.length > 1 ? correctTogether(findings) : findings
    })
    const findings = (await Promise.all(tables)).flat()

    const [{ name: metric, signature }] = scored.metrics
    const lengthBands = [other, ...variables].flatMap((variable) =>
      typeof variable === 'object' ? variable.bands : [],
    )
    return publish(snapshot, 'analyze', input, {
      ...scope,
      metric,
      signature,
      seed,
      resamples,
      permutations: settings.trials,
      systems: scored.systems.map(({ name, scorings: [scoring] }) => ({
        name,
        score: corpusScore(scorerOf(scoring), scoring.statistics),
      })),
      findings,
      lengthBands,
    })
  })
}

/** One variable's tests on several systems are one family. */
function correctTogether(findings: Finding[]): Finding[] {
  const adjusted = findings.flatMap(({ within }) => (typeof within === 'object' && within.adjusted) || [])
  for (const family of [findings, adjusted]) holm(family.map(({ p }) => p)).forEach((p, i) => (family[i].pHolm = p))
  return findings
}
