import type { JobRunner } from '../context.ts'
import { breakDown } from './breakdown.ts'
import { outputsOf, readOutputs } from './outputs.ts'
import { computeResult } from './result.ts'

export const analyze: JobRunner<'analyze'> = (context, input) =>
  computeResult(context, 'analyze', input, async (snapshot, named) => {
    const systems = [...new Set(named)]
    const outputs = await readOutputs(snapshot, systems, [input.metric], input.lowercase)
    const [{ name: metric, signature }] = outputs.metrics
    const subjects = systems.map((system) => ({
      name: system.name,
      scoring: outputs.scoring(system, metric),
      key: [],
      aspects: outputsOf(system),
    }))
    return breakDown(snapshot, outputs, { metric, signature }, subjects, input)
  })
