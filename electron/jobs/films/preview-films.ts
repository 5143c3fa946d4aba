import { inspectFile, type Inspected } from '#engine/films/folder/inspect.ts'
import { listFiles } from '#engine/films/folder/list-files.ts'
import { matchFiles } from '#engine/films/folder/match-files.ts'
import { UserError } from '#shared/errors.ts'
import { formatList } from '#shared/format.ts'
import type { ReportFraction } from '#shared/progress.ts'
import { readDirection } from '#store/settings.ts'
import type { JobRunner } from '../context.ts'
import { filmThreads } from './film-threads.ts'

/** Threads take longer to start than so many files take to read. */
const FEW_FILES = 40

async function inspectAll(files: Parameters<typeof inspectFile>[0][], report: ReportFraction): Promise<Inspected[][]> {
  if (files.length <= FEW_FILES) return Promise.all(files.map(inspectFile))
  await using threads = filmThreads(files.length)
  return await threads.map('inspectFile', files, report)
}

export const previewFilms: JobRunner<'previewFilms'> = async ({ project, report }, { paths, encoding }) => {
  const files = listFiles(paths).map((path) => ({ path, encoding }))
  if (files.length === 0) throw new UserError(`There are no screenplays or subtitles in ${formatList(paths)}.`)
  const inspected = await inspectAll(files, (fraction) => report({ stage: 'Reading the files', fraction }))
  return matchFiles(inspected.flat(), readDirection(project))
}
