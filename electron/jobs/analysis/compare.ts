import { compareSystems } from '#engine/analysis/systems.ts'
import { TestRunner } from '#engine/analysis/test-runner.ts'
import { groupMembers } from '#engine/significance/groups.ts'
import { trialsForHolm } from '#engine/significance/p-values.ts'
import type { Comparison } from '#shared/analysis.ts'
import type { CorpusSet, System } from '#shared/corpus.ts'
import type { Project } from '#store/project.ts'
import { countSegments } from '#store/scores.ts'
import type { JobRunner } from '../context.ts'
import { limitCategories, readLabels, variableName } from './labels.ts'
import { requireSubjects, scoreOutputs } from './outputs.ts'
import { publish } from './publish.ts'
import { Snapshot } from './snapshot.ts'

const MOST_PARTS = 100

export const runnerFor = (project: Project, sets: CorpusSet[], systems: System[]) =>
  new TestRunner(systems.length * sets.reduce((count, { id }) => count + countSegments(project, id), 0))

export const compare: JobRunner<'compare'> = async (context, input) => {
  const { project, report } = context
  const { sets, systems } = requireSubjects(project, input)
  const { seed, resamples } = input
  const settings = { seed, resamples, trials: trialsForHolm(systems.length - 1, input.trials) }
  await using runner = runnerFor(project, sets, systems)

  return await Snapshot.of(context, sets, async (snapshot) => {
    report({ stage: 'Scoring' })
    const scored = await scoreOutputs(snapshot, runner, systems, input.metrics, input.lowercase)
    const variable =
      input.by && (await readLabels(snapshot, variableName(project, input.by), scored.scope, scored.rows))
    const parts = variable ? groupMembers(limitCategories(variable, MOST_PARTS).groups) : []

    report({ stage: 'Testing the differences' })
    const [whole, ...split] = await Promise.all([
      compareSystems(runner, scored.systems, settings),
      ...parts.map((rows) => compareSystems(runner, scored.systems, settings, rows)),
    ])
    const comparison: Comparison = { ...scored.scope, ...settings, ...whole, metrics: scored.metrics, lengthBands: [] }
    if (variable) {
      const named = split.map((part, i) => ({ name: variable.names[i], ...part }))
      comparison.split = { variable: variable.name, parts: named.filter(({ segments }) => segments > 0) }
      comparison.lengthBands = variable.bands
    }
    return publish(snapshot, 'compare', input, comparison)
  })
}
