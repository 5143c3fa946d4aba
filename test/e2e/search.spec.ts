import { expect, test } from './support/app.ts'
import { launchSample } from './support/sample.ts'

test('hits are found, relabelled at once and followed into the conversation', async ({ launch }) => {
  const app = await launchSample(launch)
  const { page } = app
  const hits = page.locator('.hit-row')
  await app.goTo('Search')
  // Typed at once, while the screen is still loading.
  await page.keyboard.type('ferry')
  await expect(hits.first().locator('mark')).toHaveText(/^ferry$/i)
  await expect(hits.first()).toContainText('Fähre')
  await page.getByRole('button', { name: 'By right' }).click()
  await expect(page.getByRole('complementary')).toContainText('female')
  await app.screenshot('search')
  await app.expectAccessible()

  await page.getByRole('button', { name: 'Edit all…' }).click()
  await page.getByRole('option', { name: 'Set register to vulgar' }).click()
  await page.getByRole('button', { name: /^Change \d+ lines/ }).click()
  await expect(hits.filter({ hasNotText: 'vulgar' })).toHaveCount(0)
  await page.getByRole('searchbox').press('Enter')
  await page.keyboard.press('Enter')
  await expect(app.currentLine).toContainText(/ferry/i)

  await app.goTo('Search')
  await page.getByRole('button', { name: 'Collocates' }).click()
  await page.getByRole('button', { name: 'the', exact: true }).click()
  await expect(page.getByRole('button', { name: 'near “the”' })).toBeVisible()
  await page.getByLabel('Kind of search').selectOption('regex')
  await page.getByRole('searchbox').fill('(.*)*@')
  await expect(page.getByText('took too long')).toBeVisible()
  await app.screenshot('search-failed')

  await page.getByRole('button', { name: 'Frequencies' }).click()
  await expect(page.getByRole('row').nth(1)).toContainText('the')
  await page.getByRole('button', { name: 'Keywords' }).click()
  await expect(page.getByText(/^Group A \([\d,]+ words\) says/)).toBeVisible()
  await app.setTheme('dark')
  await app.screenshot('keywords-dark')
  await app.expectAccessible()
})
