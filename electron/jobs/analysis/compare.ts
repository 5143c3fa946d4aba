import { compareSystems } from '#engine/analysis/systems.ts'
import { groupMembers, groupSizes, keepGroups } from '#engine/significance/groups.ts'
import { trialsForHolm } from '#engine/significance/p-values.ts'
import { MIN_SEGMENTS, SPEAKER } from '#shared/analysis.ts'
import type { Id } from '#shared/corpus.ts'
import { UserError } from '#shared/errors.ts'
import { plural } from '#shared/format.ts'
import type { JobRunner } from '../context.ts'
import { type LabelledVariable, limitCategories, readLabels, readStructure } from './labels.ts'
import { type Coverage, readOutputs } from './outputs.ts'
import { computeResult } from './result.ts'
import type { Snapshot } from './snapshot.ts'

const MOST_PARTS = 100

export const compare: JobRunner<'compare'> = (context, input) =>
  computeResult(context, 'compare', input, async (snapshot, systems) => {
    const { seed, resamples, by } = input
    const settings = { seed, resamples, trials: trialsForHolm(systems.length - 1, input.trials) }
    const outputs = await readOutputs(snapshot, systems, input.metrics, input.lowercase)
    const variable = by ? await readParts(snapshot, outputs, by) : undefined
    const scored = await Promise.all(
      systems.map(async (system) => ({
        name: system.name,
        scorings: await Promise.all(outputs.metrics.map(({ name }) => outputs.scoring(system, name))),
      })),
    )

    context.report({ stage: 'Testing the differences' })
    const compareOn = (rows?: Int32Array) => compareSystems(snapshot.runner, scored, settings, rows)
    const [whole, ...parts] = await Promise.all(
      [undefined, ...(variable ? groupMembers(variable.groups) : [])].map(compareOn),
    )
    const split = variable && {
      variable: variable.name,
      parts: parts.map((part, i) => ({ name: variable.names[i], speakerId: variable.speakerIds?.[i], ...part })),
    }
    return {
      ...outputs.scope,
      notes: [...outputs.scope.notes, ...(variable?.notes ?? [])],
      ...settings,
      ...whole,
      metrics: outputs.metrics,
      split,
      lengthBands: variable?.bands ?? [],
    }
  })

type Parts = Pick<LabelledVariable, 'name' | 'names' | 'groups' | 'bands'> & { speakerIds?: Id[]; notes?: string[] }

async function readParts(snapshot: Snapshot, coverage: Coverage, by: string): Promise<Parts> {
  if (by.toLowerCase() === SPEAKER) return readMainSpeakers(snapshot, coverage)
  return limitCategories(await readLabels(snapshot, coverage, by), MOST_PARTS)
}

/** Those who say most come first. */
async function readMainSpeakers(snapshot: Snapshot, { rows }: Coverage): Promise<Parts> {
  const { speaker, speakers, cast, casts } = await readStructure(snapshot, rows)
  const sizes = groupSizes(speaker, speakers.length)
  const heard = [...sizes.keys()].filter((s) => sizes[s] > 0).sort((a, b) => sizes[b] - sizes[a])
  const main = heard.filter((s) => sizes[s] >= MIN_SEGMENTS).slice(0, MOST_PARTS)
  if (main.length === 0)
    throw new UserError(`The systems cannot be compared by speaker: none has ${MIN_SEGMENTS} utterances or more.`)
  const nameOf = (s: number) => speakers[s].name + (casts.length > 1 ? ` (${casts[cast[speaker.indexOf(s)]]})` : '')
  const others = heard.length - main.length
  const rule =
    main.length < MOST_PARTS ? `those with ${MIN_SEGMENTS} utterances or more` : `the ${MOST_PARTS} who say most`
  return {
    name: SPEAKER,
    names: main.map(nameOf),
    groups: keepGroups(speaker, main),
    bands: [],
    speakerIds: main.map((s) => speakers[s].id),
    notes: [
      ...(others ? [`The table by speaker shows ${rule}, and leaves out ${plural(others, 'other speaker')}.`] : []),
      'Each speaker is tested separately, so chance alone marks about one in twenty.',
    ],
  }
}
