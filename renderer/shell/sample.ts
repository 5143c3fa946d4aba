import { sampleDirection } from '#shared/api/sample.ts'
import { desktop } from './desktop.ts'
import { startJob } from './jobs.ts'
import { navigate } from './navigation.ts'
import { createProject, openProject } from './session.ts'

export async function openSample(): Promise<void> {
  const { path, exists } = await desktop.sampleLocation({})
  await (exists ? openProject(path) : createProject(path, sampleDirection, true))
  await startJob('fillSample', {})
  if (!exists) navigate('dialogue')
}
