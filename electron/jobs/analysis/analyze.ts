import type { JobRunner } from '../context.ts'
import { breakDown } from './breakdown.ts'
import { outputsOf, scoreOutputs } from './outputs.ts'
import { computeResult } from './result.ts'

export const analyze: JobRunner<'analyze'> = (context, input) =>
  computeResult(context, 'analyze', input, async (snapshot, named) => {
    const systems = [...new Set(named)]
    const scored = await scoreOutputs(snapshot, systems, [input.metric], input.lowercase)
    const [{ name: metric, signature }] = scored.metrics
    const subjects = scored.systems.map(({ name, scorings: [scoring] }, i) => ({
      name,
      scoring,
      key: [],
      aspects: outputsOf(systems[i]),
    }))
    return breakDown(snapshot, scored, { metric, signature }, subjects, input)
  })
