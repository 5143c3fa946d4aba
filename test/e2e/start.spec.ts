import { readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { scratchFile, scratchPath } from '../support/scratch.ts'
import { expect, test } from './support/app.ts'

test('a new project is one file once closed, and is offered again at the next start', async ({ launch }) => {
  const app = await launch()
  const path = scratchPath('Study.tritext')
  await expect(app.page.getByRole('button', { name: 'Open the sample' })).toBeVisible()
  await app.screenshot('start')
  await app.expectAccessible()
  await app.chooseInDialog(path)
  await app.page.getByRole('button', { name: 'New project' }).click()
  await app.page.getByLabel('Translated from').selectOption('Arabic')
  await app.screenshot('new-project')
  await app.page.getByRole('button', { name: 'Create…' }).click()
  await expect(app.page.getByRole('contentinfo')).toContainText('Arabic')
  await app.close()
  expect(readdirSync(dirname(path))).toEqual(['Study.tritext'])

  const { page } = await launch(undefined, app.profile)
  await page.getByRole('button', { name: /^Study/ }).click()
  await expect(page.getByRole('contentinfo')).toContainText('Arabic')
})

test('a file that is no project is refused by name', async ({ launch }) => {
  const { page } = await launch(scratchFile('letter.tritext', 'Dear Martha, the ferry is late again.'))
  await expect(page.getByRole('alert')).toContainText('letter.tritext is not a Tritext project')
  await expect(page.getByRole('button', { name: 'New project' })).toBeVisible()
})
