import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runJob } from '#jobs/index.ts'
import { addDocuments, newProject } from '../../../support/project.ts'
import { scratchFile, scratchPath } from '../../../support/scratch.ts'

test('an output of empty lines comes back as it went in', async () => {
  const project = newProject()
  addDocuments(project, [
    { name: 'a', segments: [{ texts: { de: 'Ja.', en: 'Yes.' } }, { texts: { de: 'Nein.', en: 'No.' } }] },
  ])
  await runJob(project, 'addSystem', { path: scratchFile('mute.txt', '\n\n'), name: 'mute' })
  const path = scratchPath('out.txt')
  await runJob(project, 'exportLines', { path, system: 'mute' })
  expect(readFileSync(path, 'utf8')).toBe('\n\n')
})
