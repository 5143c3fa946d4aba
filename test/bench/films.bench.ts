// node test/bench/films.bench.ts DATA_FOLDER [FILMS]: from files to labels, for one film and for a folder of 220.
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runJob } from '#jobs/index.ts'
import { plansOf } from '#shared/films.ts'
import { createProject } from '#store/project-file.ts'
import { timed } from './bitext.ts'

const [data, count = 220] = process.argv.slice(2)
if (!data) throw new Error('Give the data folder.')

const rows = {}
const time = async (name, work) => (rows[name] = (await timed(work)).row)

async function addAndAnnotate(project, films) {
  await runJob(project, 'addFilms', { films })
  await runJob(project, 'annotate', {})
}

const scratch = mkdtempSync(join(tmpdir(), 'tritext-'))
const newProject = (name) => createProject(join(scratch, `${name}.tritext`), { source: 'de', target: 'en' })
try {
  const shrek = (file) => join(data, 'films/shrek-the-third', file)
  const subtitles = ['en', 'de'].map((language) => ({ role: 'subtitles', language, path: shrek(`${language}.srt`) }))
  const film = { title: 'Shrek', files: [{ role: 'script', path: shrek('script.txt') }, ...subtitles] }
  for (const state of ['in a new process', 'once more']) {
    using project = newProject(state)
    await time(`One film with a script and two languages, ${state}`, () => addAndAnnotate(project, [film]))
  }

  // The feature films over and over, each with one script and all of its subtitles. Nothing is cached between them.
  using project = newProject('many')
  const folders = readdirSync(join(data, 'films')).map((name) => join(data, 'films', name))
  const paths = folders.filter((folder) => existsSync(join(folder, 'script.txt')))
  let plans
  await time(`Preview of ${paths.length} films`, async () => {
    plans = plansOf((await runJob(project, 'previewFilms', { paths })).filter(({ path }) => !path.endsWith('.html')))
  })
  const films = Array.from({ length: Number(count) }, (_, i) => ({
    ...plans[i % plans.length],
    title: `Film ${i + 1}`,
  }))
  await time(`${count} films`, () => addAndAnnotate(project, films))
} finally {
  rmSync(scratch, { recursive: true })
}
console.table(rows)
