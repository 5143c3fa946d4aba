import { tritextJson } from '../support/cli.ts'
import { folderOf, harbour, poorDraft } from '../support/film.ts'
import { scratchFile, scratchPath } from '../support/scratch.ts'
import { expect, test } from './support/app.ts'

test('a folder is previewed and changed, its film is added, and what was excluded is restored', async ({ launch }) => {
  const project = scratchPath('Study.tritext')
  tritextJson('new', project, '--source', 'de', '--target', 'en')
  const app = await launch(project)
  const { page } = app
  await page.getByRole('button', { name: 'Add a film…' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('button', { name: 'Add the film' })).toBeDisabled()
  await app.screenshot('films-empty')

  await app.chooseInDialog(
    folderOf({
      'Harbour.txt': harbour.script,
      'Harbour.en.srt': harbour.en,
      'Hafen.srt': Buffer.from(harbour.de, 'latin1'),
    }),
  )
  await dialog.getByRole('button', { name: 'Choose a folder…' }).click()
  const german = dialog.getByRole('group', { name: 'Hafen.srt' })
  await expect(german.getByLabel('Language')).toHaveValue('de')
  await german.getByLabel('Encoding').selectOption('UTF-8')
  await expect(german).toContainText('zur\ufffdck')
  await german.getByLabel('Encoding').selectOption('windows-1252')
  await expect(german).toContainText('zurück')
  await german.getByLabel('Move to another film').selectOption('Harbour')
  await dialog.getByLabel('Title').fill('The Harbour')
  await app.expectAccessible()
  await dialog.getByRole('button', { name: 'Add the film' }).click()

  const details = page.getByRole('region', { name: 'Details' })
  await expect(details).toContainText('10 lines by 3 speakers')
  await expect(details).toContainText('Every check passed')
  await app.expectAccessible()
  await details
    .getByRole('row', { name: /Sound description/ })
    .getByRole('button', { name: 'Restore' })
    .click()
  await expect(details).toContainText('11 lines')
})

test('speakers are merged and given to open lines from the keyboard, and undo returns to the question', async ({
  launch,
}) => {
  const project = scratchPath('Study.tritext')
  tritextJson('new', project, '--source', 'de', '--target', 'en')
  tritextJson('add-films', project, folderOf(poorDraft))
  const app = await launch(project)
  const { page } = app
  await app.goTo('Review')
  await page.getByRole('button', { name: 'Speakers' }).click()
  const question = page.locator('.verdict')
  await expect(question).toHaveText('Are OLD IDA and IDA one character?')
  await app.expectAccessible()
  await page.getByRole('list', { name: 'Questions' }).focus()
  await page.keyboard.type('12')
  await expect(page.getByText(/^2 of \d+ answered/)).toBeVisible()
  await app.expectAccessible()

  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.locator('.context-line[aria-current=true]')).toContainText('Nobody watered')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(question).toHaveText('Are OLD IDA and IDA one character?')
  await page.keyboard.type('0sOtto\n')
  await expect(page.getByRole('group', { name: 'Who speaks' })).toContainText('Otto')
  await page.keyboard.press('r')
  await expect(page.getByText(/^0 of \d+ answered/)).toBeVisible()
  await expect(question).toHaveText('Who says this line?')
})

test('another film is chosen by typing its name, and the keys then answer its questions', async ({ launch }) => {
  const project = scratchPath('Study.tritext')
  tritextJson('new', project, '--source', 'de', '--target', 'en')
  const rows = [
    'film\tspeaker\tde\ten',
    'Quay\tIda\tJa.\tYes.',
    'Quay\t\tNein.\tNo.',
    'Ferry\tOtto\tGut.\tGood.',
    'Ferry\t\tNie.\tNever.',
  ]
  tritextJson('import', project, scratchFile('films.tsv', rows.join('\n')))
  const app = await launch(project)
  const { page } = app
  await app.goTo('Review')
  await page.getByRole('button', { name: 'Speakers' }).click()
  await expect(page.getByRole('list', { name: 'Questions' })).toContainText('Nein.')
  await page.getByRole('button', { name: 'Quay (1 without a speaker)' }).click()
  await app.expectAccessible()
  await app.screenshot('films-choice')
  await page.keyboard.type('fer\n')
  await expect(page.getByRole('list', { name: 'Questions' })).toContainText('Nie.')
  await page.keyboard.press('0')
  await expect(page.getByRole('button', { name: 'Ferry (0 without a speaker)' })).toBeVisible()
  await app.screenshot('films-speakers')
  await page.keyboard.type('fquay\n')
  await expect(page.getByRole('list', { name: 'Questions' })).toContainText('Nein.')
})
