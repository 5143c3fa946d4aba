import type { ResultContents, ResultKind, SettingsOf } from '#shared/api/analysis.ts'
import { deleteResult, listResults, saveResult } from '#store/results.ts'
import type { Snapshot } from './snapshot.ts'

const RESULTS_KEPT = 20

/** Saves a result in place of any with the same settings. Old ones go, since the cache makes them quick to get back. */
export function publish<Kind extends ResultKind>(
  snapshot: Snapshot,
  kind: Kind,
  settings: SettingsOf<Kind>,
  content: ResultContents[Kind],
): ResultContents[Kind] {
  const { project } = snapshot.context
  project.write(() => {
    listResults(project, kind).forEach((old, age) => {
      if (age + 1 >= RESULTS_KEPT || JSON.stringify(old.settings) === JSON.stringify(settings))
        deleteResult(project, old.id)
    })
    saveResult(project, kind, settings, snapshot.inputs, content)
  })
  return content
}
