import type { Handlers } from '#shared/api/declare.ts'
import type { dialogueCalls, View } from '#shared/api/dialogue.ts'
import type { Id } from '#shared/corpus.ts'
import { readDocuments } from '#store/documents.ts'
import type { Project } from '#store/project.ts'
import { findSegmentIds, readOrigin, readSegments } from '#store/segments.ts'
import { listSets } from '#store/sets.ts'
import { listCast } from '#store/speakers.ts'
import { untilChanged } from '#store/stamps.ts'
import { countLines, listDocumentChoices, readDetails, readUtterances } from '#store/utterances.ts'

/** The view that was last asked for, with every line that it has shown. */
let last = { key: '', members: new Set<Id>() }

/** For lines that take the place of others, whether or not they pass the view's filter. */
export const keepInView = (ids: Id[]): void => ids.forEach((id) => last.members.add(id))

function findMembers(project: Project, view: View): Id[] {
  const key = JSON.stringify([project.path, view])
  if (last.key !== key) last = { key, members: new Set() }
  const matching = findSegmentIds(project, view.filter)
  const { setIds, documentId } = view.filter
  const among = (ids: Iterable<Id>) =>
    findSegmentIds(project, { setIds, documentId, segmentIds: [...ids], excluded: 'too' })
  const kept = last.members.size ? among(last.members.difference(new Set(matching))) : []
  keepInView(matching)
  return kept.length ? among(last.members) : matching
}

function idsOf(project: Project, view: View): Id[] {
  const texts = listSets(project).map(({ id }) => ({ setId: id, aspect: 'text' as const }))
  return untilChanged(project, 'dialogue view', texts, () => findMembers(project, view), view)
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
    readUtterances(project, segmentIds).map((line) => ({ ...line, origin: readOrigin(project, line.id) })),
  castOf: (project, { documentId }) =>
    readDocuments(project, [documentId])
      .flatMap(({ castId }) => listCast(project, castId))
      .map((speaker) => ({ ...speaker, lines: countLines(project, speaker.id) }))
      .sort((a, b) => b.lines - a.lines),
}
