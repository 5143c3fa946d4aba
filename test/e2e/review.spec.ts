import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchPath } from '../support/scratch.ts'
import { expect, test } from './support/app.ts'
import { launchSample } from './support/sample.ts'

test('doubts are settled and a sample is audited from the keyboard', async ({ launch }) => {
  const app = await launchSample(launch)
  const { page } = app
  await app.goTo('Review')
  await page.getByLabel('Kind of doubt').selectOption('gender')
  await expect(page.getByText(/^Is .* This settles/)).toBeVisible()
  await page.getByRole('list', { name: 'Doubts' }).focus()
  await page.keyboard.press('m')
  await page.keyboard.press('Enter')
  await expect(page.getByText(/^2 of \d+ done/)).toBeVisible()
  await app.screenshot('review-queue')
  await app.expectAccessible()

  await page.getByRole('button', { name: 'Blind audit' }).click()
  await page.getByLabel('Lines').fill('6')
  await page.getByRole('button', { name: 'Start the audit' }).click()
  await expect(page.getByText('Line 1 of 6')).toBeVisible()
  await expect(page.locator('.chip')).toHaveCount(0)
  await app.screenshot('review-audit')
  await app.expectAccessible()
  for (let line = 0; line < 6; line++) await page.keyboard.type(line ? 'fadc' : 'mxqn')
  await expect(
    page.getByText('In 6 random lines, the auditor agreed with the automatic alignment in 83%'),
  ).toBeVisible()
  await expect(page.getByText('Confusion matrix for act')).toBeVisible()
  await app.screenshot('review-results')
})

test("another person's corrections are merged in, and a conflict is settled", async ({ launch }) => {
  const first = await launchSample(launch)
  await first.close()
  const [mine, theirs] = [join(first.profile, 'Sample.tritext'), scratchPath('theirs.tritext')]
  copyFileSync(mine, theirs)
  const correct = async (project, keys) => {
    const app = await launch(project)
    await expect(app.page.locator('.line .chip').first()).toBeVisible()
    await app.page.keyboard.type(keys)
    await expect(app.page.locator('.line [data-layer=manual]')).toHaveCount(keys.length)
    return app
  }
  await (await correct(theirs, 'vcn')).close()
  const app = await correct(mine, 'vn')
  await app.goTo('Review')
  await app.page.getByRole('button', { name: 'Second opinion' }).click()
  await app.chooseInDialog(theirs)
  await app.page.getByRole('button', { name: 'Merge another copy…' }).click()
  await expect(app.page.getByText('Conflict 1 of 1: register')).toBeVisible()
  await app.screenshot('review-conflict')
  await app.page.keyboard.press('2')
  await expect(app.page.getByText('No conflict is open.')).toBeVisible()
  await app.goTo('Dialogue')
  await expect(app.page.locator('.line [data-layer=manual]')).toHaveText(['vulgar', 'colloquial', 'neutral'])
})
