import { desktop } from './desktop.ts'
import { createProject, openProject } from './session.ts'

export async function openSample(): Promise<void> {
  const { path, exists } = await desktop.sampleLocation({})
  await (exists ? openProject(path) : createProject(path, { source: 'de', target: 'en' }, true))
}
