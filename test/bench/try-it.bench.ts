// node test/bench/try-it.bench.ts PROJECT SOURCE_FILE [SYSTEM...]: translates 30 lines one by one, as Try it does.
// What the window prepares while the user types is awaited, and timed by itself.
import { readFileSync } from 'node:fs'
import { runJob } from '#jobs/index.ts'
import { whileWaiting } from '#operations/keep-process.ts'
import { openProject } from '#store/file/project-file.ts'

const [path, file, ...systems] = process.argv.slice(2)
const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean).slice(0, 30)
using project = openProject(path)
const rows = {}
let prepare
whileWaiting.subscribe((given) => (prepare = given))

async function milliseconds(work) {
  const start = performance.now()
  await work()
  return Math.round(performance.now() - start)
}

for (const system of systems.length ? systems : ['baseline', 'richer', 'all']) {
  const [times, preparing] = [[], []]
  for (const line of lines) {
    times.push(await milliseconds(() => runJob(project, 'translate', { system, lines: [line] })))
    preparing.push(await milliseconds(prepare))
  }
  const later = times.slice(1).sort((a, b) => a - b)
  rows[system] = {
    'first, ms': times[0],
    'preparing after it': preparing[0],
    'median of the rest': later[later.length >> 1],
    slowest: later.at(-1),
  }
}
console.table(rows)
process.exit()
