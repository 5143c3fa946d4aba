import type { Handlers } from '#shared/api/declare.ts'
import type { filmCalls } from '#shared/api/films.ts'
import { readDocumentReport } from '#store/documents.ts'
import { listLeftOut } from '#store/left-out.ts'
import type { Project } from '#store/project.ts'

export const filmHandlers: Handlers<typeof filmCalls, Project> = {
  filmReport: (project, { documentId }) => ({
    ...(readDocumentReport(project, documentId) ?? { files: [], findings: [] }),
    leftOut: listLeftOut(project, documentId),
  }),
}
