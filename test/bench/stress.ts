// Kills the app, its project service or a job at random moments, and checks the project each time:
// npm run build && node build/setup/with-window.ts node test/bench/stress.ts [KILLS] [SEED]
import { Random } from '#engine/random.ts'
import { Stress } from '../e2e/support/stress.ts'
import setUp from '../support/global-setup.ts'

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number)
const random = new Random(seed)
const pick = (choices) => choices[random.below(choices.length)]

const cleanUp = setUp()
const stress = new Stress()
const tally = {}
await stress.launch()
try {
  for (let done = 0; done < kills;) {
    const victim = pick(['app', 'project-service', 'job-runner', 'job-runner'])
    const job = pick(['importCorpus', 'importCorpus', 'importCorpus', 'experiment'])
    // Later moments are likelier, since a job only writes at its end.
    if (!(await stress.round(victim, job, 1.05 * Math.sqrt(random.float())))) continue
    tally[victim] ??= { importCorpus: 0, experiment: 0 }
    tally[victim][job]++
    if (++done % 10 === 0) console.error(`${done} kills`)
  }
  console.table(tally)
  const { confirmed, importCorpus, experiment } = stress.counts
  console.log(`${confirmed} confirmed edits are all there. In ${stress.rounds} runs, ${importCorpus} imports and`)
  console.log(`${experiment} experiments were published whole; the others left no trace.`)
} finally {
  await stress.app.close()
  cleanUp()
}
