import type { Command } from 'commander'
import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { paperVariables } from '#shared/analysis.ts'
import { sampleDirection } from '#shared/api/sample.ts'
import { plural } from '#shared/format.ts'
import { createProject } from '#store/project-file.ts'
import type { Project } from '#store/project.ts'
import { connect, print, runWithProgress } from '../terminal.ts'

const SHOWN_LINES = 3

/** The first lines of the test set, each with its labels and every system's translation. */
async function examples(project: Project): Promise<string> {
  const api = await connect(project)
  const { sets, systems, source, target } = await api.overview({})
  const filter = { setIds: sets.filter(({ role }) => role === 'test').map(({ id }) => id) }
  const { rows } = await api.utterances({ view: { filter, token: 0 }, offset: 0, limit: SHOWN_LINES })
  const size = `The sample has ${plural(
    sets.reduce((sum, { segments }) => sum + segments, 0),
    'pair',
  )}`
  const lines = rows.map(({ speaker, labels, texts, translations }) => {
    const versions = [
      ['source', texts[source]],
      ['reference', texts[target]],
      ...systems.map(({ id, name }) => [name, translations[id]]),
    ]
    const heading = `  ${speaker?.name} (${Object.values(labels)
      .map(({ value }) => value)
      .join(', ')})`
    return [heading, ...versions.map(([name, text]) => `    ${name.padEnd(10)}${text}`)].join('\n')
  })
  return [`${size}. A model wrote them, so the results only illustrate. Its first film begins:`, ...lines].join('\n\n')
}

export function demoCommands(program: Command): void {
  program
    .command('demo')
    .description('run the sample end to end, and print its tables')
    .option('--keep <project>', 'save the project under this name')
    .action(async ({ keep }: { keep?: string }, command: Command) => {
      using folder = mkdtempDisposableSync(join(tmpdir(), 'tritext-demo-'))
      using project = createProject(keep ?? join(folder.path, 'Sample.tritext'), sampleDirection, true)
      await runWithProgress(project, 'fillSample', {})
      const experiment = await runWithProgress(project, 'experiment', { adapt: ['genre'] })
      const analysis = await runWithProgress(project, 'analyze', {
        systems: ['baseline'],
        by: [...paperVariables],
        lowercase: true,
      })
      const { analysisSections, terminalText } = await import('#shared/report/index.ts')
      const { experimentSection } = await import('#shared/report/experiment.ts')
      const opening = await examples(project)
      print(
        command,
        { experiment, analysis },
        () => `${opening}\n\n${terminalText([experimentSection(experiment), ...analysisSections(analysis, 'brief')])}`,
      )
    })
}
