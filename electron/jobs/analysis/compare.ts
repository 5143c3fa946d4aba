import { compareSystems } from '#engine/analysis/systems.ts'
import { groupMembers } from '#engine/significance/groups.ts'
import { trialsForHolm } from '#engine/significance/p-values.ts'
import type { JobRunner } from '../context.ts'
import { limitCategories, readLabels } from './labels.ts'
import { scoreOutputs } from './outputs.ts'
import { computeResult } from './result.ts'

const MOST_PARTS = 100

export const compare: JobRunner<'compare'> = (context, input) =>
  computeResult(context, 'compare', input, async (snapshot, systems) => {
    const { seed, resamples, by } = input
    const settings = { seed, resamples, trials: trialsForHolm(systems.length - 1, input.trials) }
    const scored = await scoreOutputs(snapshot, systems, input.metrics, input.lowercase)
    const variable = by ? limitCategories(await readLabels(snapshot, scored, by), MOST_PARTS) : undefined

    context.report({ stage: 'Testing the differences' })
    const compareOn = (rows?: Int32Array) => compareSystems(snapshot.runner, scored.systems, settings, rows)
    const [whole, ...parts] = await Promise.all(
      [undefined, ...(variable ? groupMembers(variable.groups) : [])].map(compareOn),
    )
    const split = variable && {
      variable: variable.name,
      parts: parts.map((part, i) => ({ name: variable.names[i], ...part })),
    }
    return {
      ...scored.scope,
      ...settings,
      ...whole,
      metrics: scored.metrics,
      split,
      lengthBands: variable?.bands ?? [],
    }
  })
