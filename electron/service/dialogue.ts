import type { Handlers } from '#shared/api/declare.ts'
import type { dialogueCalls, View } from '#shared/api/dialogue.ts'
import type { Id } from '#shared/corpus.ts'
import { readDocuments } from '#store/documents.ts'
import type { Project } from '#store/project.ts'
import { findSegmentIds, readSegments } from '#store/segments.ts'
import { listSets } from '#store/sets.ts'
import { listCast } from '#store/speakers.ts'
import { untilChanged } from '#store/stamps.ts'
import { countLines, listDocumentChoices, readDetails, readUtterances } from '#store/utterances.ts'

function idsOf(project: Project, view: View): Id[] {
  const texts = listSets(project).map(({ id }) => ({ setId: id, aspect: 'text' as const }))
  return untilChanged(project, 'dialogue view', texts, () => findSegmentIds(project, view.filter), view)
}

export const dialogueHandlers: Handlers<typeof dialogueCalls, Project> = {
  documentChoices: listDocumentChoices,
  utterances: (project, { view, offset, limit }) =>
    project.read(() => {
      const ids = idsOf(project, view)
      return {
        total: ids.length,
        rows: readUtterances(project, ids.slice(offset, offset + limit), view.filter.language),
      }
    }),
  viewIds: (project, { view, offset, limit }) => idsOf(project, view).slice(offset, offset + limit),
  viewIndexOf: (project, { view, segmentId }) => idsOf(project, view).indexOf(segmentId),
  viewIndexAt: (project, { view, timeMs }) =>
    Math.max(
      0,
      readSegments(project, idsOf(project, view)).findLastIndex(({ startMs }) => startMs !== null && startMs <= timeMs),
    ),
  utterance: (project, { segmentId, language }) =>
    project.read(() => {
      const [utterance] = readUtterances(project, [segmentId], language)
      return utterance ? { ...utterance, ...readDetails(project, utterance, language) } : null
    }),
  utterancesById: (project, { segmentIds }) =>
    readUtterances(project, segmentIds).map((line) => ({ ...line, ...readDetails(project, line) })),
  castOf: (project, { documentId }) =>
    readDocuments(project, [documentId])
      .flatMap(({ castId }) => listCast(project, castId))
      .map((speaker) => ({ ...speaker, lines: countLines(project, speaker.id) }))
      .sort((a, b) => b.lines - a.lines),
}
