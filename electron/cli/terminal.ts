import type { Command } from 'commander'
import { runJob } from '#jobs/index.ts'
import type { JobInput, JobName, JobOutput } from '#shared/api/index.ts'
import type { Project } from '#store/project.ts'
import { ProgressDisplay } from './progress-display.ts'

/** Standard output gets the data with `--json`, and otherwise the text. */
export function print(command: Command, data: unknown, text: () => string): void {
  console.log(command.optsWithGlobals().json ? JSON.stringify(data, null, 2) : text())
}

/** The values of an option that may be repeated, or hold several with commas between. */
export const listed = (value: string, earlier: string[] = []) => [...earlier, ...value.split(',').filter(Boolean)]

export async function runWithProgress<Name extends JobName>(
  project: Project,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  using display = new ProgressDisplay()
  return await runJob(project, name, input, (progress) => display.show(progress))
}

/** The window's queries and edits. Loaded on demand, since most commands only run a job. */
export async function connect(project: Project) {
  const { localApi } = await import('#service/index.ts')
  return localApi(project)
}
