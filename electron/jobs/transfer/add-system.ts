import { countLines } from '#engine/formats/corpus/aligned-text.ts'
import { fileAt } from '#engine/formats/corpus/input-file.ts'
import { openText, readLines } from '#engine/formats/corpus/text-file.ts'
import { InputError } from '#shared/errors.ts'
import { plural } from '#shared/format.ts'
import { idColumn } from '#store/columns.ts'
import { findOrAddImportedSystem } from '#store/imported.ts'
import { requireSet } from '#store/sets.ts'
import { readDirection } from '#store/settings.ts'
import { writeTranslations } from '#store/systems.ts'
import type { JobRunner } from '../context.ts'

export const addSystem: JobRunner<'addSystem'> = async ({ project }, input) => {
  const set = requireSet(project, input.set)
  const ids = idColumn(project, set.id)
  const text = await openText(fileAt(input.path), input.encoding)
  const { all, filled } = await countLines(text)
  if (all < ids.length || filled > ids.length)
    throw new InputError(
      input.path,
      undefined,
      `it has ${plural(all, 'line')}, but the set "${set.name}" has ${plural(ids.length, 'segment')}`,
    )
  const lines = (await Array.fromAsync(readLines(text))).flat()
  return project.write(() => {
    const system = findOrAddImportedSystem(project, { name: input.name, ...readDirection(project) })
    writeTranslations(
      project,
      system.id,
      set.id,
      ids.map((segmentId, i) => ({ segmentId, text: lines[i] })),
    )
    return { system, set, segments: ids.length, scores: [], replaced: false }
  })
}
