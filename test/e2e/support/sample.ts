import { expect } from '@playwright/test'

/** Launches the app for the first time and opens the sample, which starts on its first film. */
export async function launchSample(launch) {
  const app = await launch()
  await app.page.getByRole('button', { name: 'Open the sample' }).click()
  const currentLine = app.page.locator('.line[aria-current=true]')
  await expect(currentLine.locator('.chip').first()).toBeVisible({ timeout: 150_000 })
  return { ...app, currentLine }
}
