import { decimalNumber, isNoNumber } from '#engine/formats/corpus/cell-values.ts'
import { countMismatch, matchRows, readOutputs, type OutputRow } from '#engine/formats/corpus/outputs.ts'
import type { CorpusSet, Direction, Id } from '#shared/corpus.ts'
import { InputError, UserError } from '#shared/errors.ts'
import { countRows, hasOutput, segmentValues, selectRows } from '#store/export-rows.ts'
import { edit } from '#store/history/edits.ts'
import { findOrAddImportedSystem, writeScores } from '#store/imported.ts'
import type { Project } from '#store/project.ts'
import { requireSet } from '#store/sets.ts'
import { readDirection } from '#store/settings.ts'
import { requireSystem, writeTranslations } from '#store/systems.ts'
import type { JobRunner } from '../context.ts'

/** An output has a row for each kept segment, or for each of all, if it was made before some were left out. */
const coverings = ({ id }: CorpusSet) => [{ setIds: [id] }, { setIds: [id], excluded: 'too' as const }]

function describeSet(project: Project, set: CorpusSet, direction: Direction) {
  return { name: set.name, sizes: coverings(set).map((filter) => countRows(project, filter)), direction }
}

function place(project: Project, set: CorpusSet, direction: Direction, path: string, rows: OutputRow[]) {
  const { id, text, document } = segmentValues
  const values = rows.some((row) => row.source || row.document) ? [id, text(direction.source), document] : [id]
  for (const filter of coverings(set)) {
    const segments = Array.from(selectRows(project, filter, values), ([id, source = null, document = null]) => ({
      id: id as Id,
      source: source as string,
      document: document as string,
    }))
    const matched = matchRows(segments, rows)
    if (matched) return matched.map((row, i) => ({ ...row, segmentId: segments[i].id }))
  }
  const described = describeSet(project, set, direction)
  if (rows.length !== described.sizes[0]) throw countMismatch(path, rows.length, 'row', described)
  throw new InputError(path, undefined, `its ids are not those of the segments of the set "${set.name}"`)
}

export const addSystem: JobRunner<'addSystem'> = async ({ project }, { path, name, ...input }) => {
  const set = requireSet(project, input.set)
  const own = readDirection(project)
  const direction = { source: input.source ?? own.source, target: input.target ?? own.target }
  if (direction.source === direction.target) throw new UserError('The source and the target language must differ.')
  const wanted = { ...input, ...describeSet(project, set, direction), likelyColumn: name }
  const translations = place(project, set, direction, path, await readOutputs(path, wanted, 'system'))
  const findSystem = () => findOrAddImportedSystem(project, { name, ...direction })
  const save = () => writeTranslations(project, findSystem().id, set.id, translations)
  const replaced = project.write(() => {
    const exists = hasOutput(project, set.id, findSystem().id)
    if (!exists) save()
    return exists
  })
  if (replaced) edit(project, `Replace the translations of "${set.name}" by ${name}`, save)
  const scores = [...new Set(translations.flatMap((translation) => Object.keys(translation.scores ?? {})))]
  return { system: findSystem(), set, segments: translations.length, scores, replaced }
}

/** A number may follow a label, as in `comet-score`'s lines. Those end with the mean, and a column may start with a name. */
function withoutFrame(rows: OutputRow[], sizes: number[]): OutputRow[] {
  if (sizes.includes(rows.length)) return rows
  if (/Segment \d+/.test(rows[0].text)) return rows.filter(({ text }) => /Segment \d+/.test(text))
  return /\d\s*$/.test(rows[0].text) ? rows : rows.slice(1)
}

function scoreOf({ text, line }: OutputRow, path: string): number | undefined {
  const last = text.trim().split(/\s/).at(-1)!
  if (isNoNumber(last)) return undefined
  const score = decimalNumber(last)
  if (!Number.isFinite(score)) throw new InputError(path, line, `"${text.slice(0, 40)}" is not a number`)
  return score
}

export const addScores: JobRunner<'addScores'> = async ({ project }, { path, name, ...input }) => {
  const set = requireSet(project, input.set)
  const system = requireSystem(project, input.system)
  if (!hasOutput(project, set.id, system.id))
    throw new UserError(`The set "${set.name}" has no translations by "${system.name}" to score.`)
  const wanted = { ...input, ...describeSet(project, set, system), likelyColumn: name }
  const rows = withoutFrame(await readOutputs(path, wanted, 'score', 1), wanted.sizes)
  const scores = place(project, set, system, path, rows).map((row) => ({
    segmentId: row.segmentId,
    score: scoreOf(row, path),
  }))
  edit(project, `Add ${name} scores to ${system.name}`, () => writeScores(project, system.id, name, scores))
  return { system, set, segments: scores.length, scores: [name], replaced: false }
}
