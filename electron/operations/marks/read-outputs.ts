/** Marks and problems are not stored. They are read from the texts when they are wanted, so they are never out of date. */
import { findProblems, type OutputLine } from '#engine/checks/index.ts'
import { markReaders } from '#engine/marks/index.ts'
import type { ShownSegment } from '#shared/api/dialogue.ts'
import type { Direction, Id, System } from '#shared/corpus.ts'
import type { SegmentFilter } from '#shared/filter.ts'
import { correctionOf, marks, type OutputCorrection, type OutputReading, type ShownProblem } from '#shared/marks.ts'
import { segmentValues, selectRows } from '#store/export/export-rows.ts'
import { fromJson, type Project } from '#store/project.ts'
import { readRatings } from '#store/ratings/ratings.ts'
import { readOutputCorrections } from '#store/systems/output-marks.ts'
import { listSystems } from '#store/systems/systems.ts'
import { projectRules } from '../annotate/labels.ts'

export interface CorrectedLine extends OutputLine {
  corrections?: OutputCorrection[] | null
}

export function marksOfOutput(
  { source, output, corrections }: CorrectedLine,
  direction: Direction,
): OutputReading['marks'] {
  const labels: OutputReading['marks'] = {}
  for (const { name } of marks) {
    const read = markReaders[name](output, direction.target, { text: source, language: direction.source })
    const corrected = correctionOf(corrections, output, name)
    if (corrected) labels[name] = { value: corrected.value, author: corrected.author, layer: 'manual' }
    else if (read) labels[name] = { ...read, layer: 'automatic' }
  }
  return labels
}

/** Gives a function from a line to its problems, dismissed ones included, under the project's lexicons. */
export function problemFinder(
  project: Project,
  { source, target }: Direction,
): (line: CorrectedLine) => ShownProblem[] {
  const settings = { source, target, lexicon: projectRules(project).lexicon }
  return (line) =>
    findProblems(line, settings).map((flag) => ({
      ...flag,
      dismissedBy: correctionOf(line.corrections, line.output, flag.problem)?.author,
    }))
}

/** Gives a system's output for each of a filter's segments, which is null where it has none. */
export function* outputLines(
  project: Project,
  system: System,
  filter: SegmentFilter,
): Generator<[Id, CorrectedLine | null]> {
  const corrections = readOutputCorrections(project, filter.segmentIds)
  const { id, text, furtherReferences, output } = segmentValues
  const values = [id, text(system.source), text(system.target), furtherReferences(system.target), output(system.id)]
  for (const row of selectRows(project, filter, values)) {
    const [id, source, reference, further, output] = row as [Id, string, string, string | null, string | null]
    const references = [reference, ...(fromJson<string[]>(further) ?? [])]
    yield [id, output === null ? null : { source, output, references, corrections: corrections.get(id) }]
  }
}

/** Adds what is read from these systems' outputs to segments that are about to be shown. */
export function withReadings<Line extends ShownSegment>(project: Project, lines: Line[], systemIds: Id[] = []): Line[] {
  if (systemIds.length === 0) return lines
  const systems = listSystems(project).filter(({ id }) => systemIds.includes(id))
  const said = readOutputCorrections(
    project,
    lines.map(({ id }) => id),
  )
  const ratings = Map.groupBy(
    readRatings(project, { segmentIds: lines.map(({ id }) => id) }),
    ({ segmentId }) => segmentId,
  )
  function reading({ id, texts, references, translations }: Line, system: System): OutputReading {
    const line = {
      source: texts[system.source] ?? '',
      output: translations[system.id],
      references: [texts[system.target] ?? '', ...(references[system.target] ?? [])],
      corrections: said.get(id),
    }
    // A rating also holds the whole text that was rated, which the window has already.
    const verdicts = (ratings.get(id) ?? [])
      .filter(({ systemId }) => systemId === system.id)
      .map(({ rater, errors, isMqm, score }) => ({ rater, errors, isMqm, score }))
    return { verdicts, marks: marksOfOutput(line, system), problems: problemFinder(project, system)(line) }
  }
  return lines.map((line) => {
    const translated = systems.filter(({ id }) => id in line.translations)
    return { ...line, readings: Object.fromEntries(translated.map((system) => [system.id, reading(line, system)])) }
  })
}
