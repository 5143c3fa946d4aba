import { shallowReactive } from 'vue'
import type { Job } from '#shared/api/declare.ts'
import type { JobOutcome } from '#shared/api/desktop.ts'
import { jobs, type JobInput, type JobName, type JobOutput } from '#shared/api/index.ts'
import type { Progress } from '#shared/progress.ts'
import { revision } from './api.ts'
import { confirmAction } from './confirm.ts'
import { desktop, onDesktopEvent } from './desktop.ts'
import { refreshOverview } from './project.ts'

export interface RunningJob {
  id: number
  name: JobName
  title: string
  /** Missing while it waits in the queue. */
  progress?: Progress
  /** This is the value of `Date.now()` when the job started. */
  startedAt?: number
  cancel(): void
}

export const runningJobs = shallowReactive<RunningJob[]>([])

export const runningJob = (name: JobName): RunningJob | undefined => runningJobs.find((job) => job.name === name)

let lastId = Date.now()

async function runInProcess(name: JobName, input: unknown, wantsOutput: boolean): Promise<JobOutcome | null> {
  const { title, queued = false, usesKeys = false } = jobs[name] as Job
  const id = ++lastId
  const job = shallowReactive<RunningJob>({ id, name, title, cancel: () => void desktop.cancelJob({ id }) })
  runningJobs.push(job)
  try {
    const outcome = await desktop.runJob({ id, name, input, queued, usesKeys, wantsOutput })
    if (outcome && 'output' in outcome) {
      await refreshOverview()
      revision.value++
    }
    return outcome
  } finally {
    runningJobs.splice(runningJobs.indexOf(job), 1)
  }
}

/**
 * Runs a job in its own process; the status bar shows it meanwhile. When it resolves, `overview` already holds its result.
 * If the job has a doubt, the user is asked whether to go on, and declining counts as cancelling. Left unhandled, a
 * failure becomes a notice and a cancellation nothing; `isCancellation` tells them apart.
 */
export const startJob = <Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> =>
  runToEnd(name, input, true) as Promise<JobOutput<Name>>

/** Does the same for a job whose result is read from the project afterwards. Handing over a large one takes a whole frame. */
export const startJobWithoutOutput = <Name extends JobName>(name: Name, input: JobInput<Name>): Promise<null> =>
  runToEnd(name, input, false) as Promise<null>

async function runToEnd(name: JobName, input: object, wantsOutput: boolean): Promise<unknown> {
  const outcome = await runInProcess(name, input, wantsOutput)
  if (outcome && 'output' in outcome) return outcome.output
  if (outcome && (await confirmAction({ title: 'Is this right?', text: outcome.doubt, submit: 'Go ahead anyway' })))
    return runToEnd(name, { ...input, force: true }, wantsOutput)
  throw new DOMException('Cancelled', 'AbortError')
}

onDesktopEvent('progress', ({ jobId, progress }) => {
  const job = runningJobs.find(({ id }) => id === jobId)
  if (job) Object.assign(job, { progress, startedAt: job.startedAt ?? Date.now() })
})
