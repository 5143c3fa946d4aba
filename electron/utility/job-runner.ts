import { setPriority, constants } from 'node:os'
import { runJob } from '#jobs/index.ts'
import { keepProcess, type Preparing, whileWaiting } from '#operations/keep-process.ts'
import { temporaryFiles } from '#operations/save-files.ts'
import { keychain } from '#operations/translators/access.ts'
import type { JobMessage, JobRequest } from '#shared/api/desktop.ts'
import { jobs, type JobName } from '#shared/api/index.ts'
import { describeError, Doubt, UserError } from '#shared/errors.ts'
import { notSaved } from '#shared/displacement.ts'
import { openProject } from '#store/file/project-file.ts'
import { fileIdAt } from '#store/file/side-files.ts'

const send = (message: JobMessage) => process.parentPort.postMessage(message)

async function run({ projectPath, fileId, author, serverKeys, name, input }: JobRequest): Promise<unknown> {
  if (!Object.hasOwn(jobs, name)) throw new Error(`There is no job named ${name}`)
  const found = fileIdAt(projectPath)
  if (found !== fileId) throw notSaved({ path: projectPath, cause: found ? 'replaced' : 'missing' })
  using project = openProject(projectPath)
  // While a job reads, later changes stay in the log. The file itself should be whole up to this moment.
  project.consolidate()
  if (author) project.author = author
  keychain.clear()
  for (const [origin, key] of serverKeys) keychain.set(origin, key)
  return await runJob(project, name as JobName, input as never, (progress) => send({ progress }))
}

// A job takes every core; the window and the project service must still get theirs at once.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL)

keepProcess.subscribe(() => send({ keepProcess: true }))
const preparations: Preparing[] = []
let waiting: AbortController | undefined
whileWaiting.subscribe((prepare) => preparations.push(prepare as Preparing))
temporaryFiles.subscribe((path) => send({ temporaryFile: path as string }))

process.parentPort.on('message', async ({ data }) => {
  waiting?.abort()
  try {
    send({ output: await run(data) })
  } catch (error) {
    if (!(error instanceof UserError)) console.error(error)
    send(error instanceof Doubt ? { doubt: error.message } : { error: describeError(error) })
  }
  const { signal } = (waiting = new AbortController())
  await Promise.allSettled(preparations.splice(0).map((prepare) => prepare(signal)))
})
