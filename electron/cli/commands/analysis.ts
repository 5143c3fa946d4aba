import type { Command } from 'commander'
import {
  type Analysis,
  type ComparedPart,
  type Comparison,
  isSpeakerFinding,
  paperVariables,
} from '#shared/analysis.ts'
import { openProject } from '#store/project-file.ts'
import { print, runWithProgress } from '../terminal.ts'

/** The values of a repeated option. */
const repeated = (value: string, earlier: string[] = []) => [...earlier, value]
const listed = (value: string, earlier: string[] = []) => [...earlier, ...value.split(',').filter(Boolean)]

const withScoringOptions = (command: Command) =>
  command
    .option('--set <name>', 'the set to score, test unless given; repeat it to pool several', repeated)
    .option('--lowercase', 'score without regard to case')
    .option('--resamples <count>', 'bootstrap resamples (default: 1000)')
    .option('--seed <number>', 'of all random draws (default: 1)')

/** Each category also has its score under the metric's name, and speakers are listed as categories. */
function analysisJson({ findings, ...analysis }: Analysis) {
  const variables = findings.map((finding) => {
    const categories = isSpeakerFinding(finding)
      ? finding.casts.flatMap(({ name, speakers }) => speakers.map((speaker) => ({ ...speaker, cast: name })))
      : finding.categories
    return {
      ...finding,
      categories: categories.map((category) => ({ [analysis.metric]: category.score, ...category })),
    }
  })
  return { ...analysis, variables }
}

/** Each system also has its scores under the metrics' names, and the first metric's test beside them. */
function comparisonJson({ split, ...comparison }: Comparison) {
  const flatten = <Part extends ComparedPart>(part: Part) => ({
    ...part,
    systems: part.systems.map(({ name, scores }) => {
      const named = scores.map((score, i) => ({ metric: comparison.metrics[i].name, ...score }))
      const [{ p, pHolm, difference }] = scores
      return {
        ...Object.fromEntries(named.map(({ metric, score }) => [metric, score])),
        name,
        p,
        pHolm,
        difference,
        scores: named,
      }
    }),
  })
  return { ...flatten(comparison), split: split && { ...split, parts: split.parts.map(flatten) } }
}

export function analysisCommands(program: Command): void {
  withScoringOptions(program.command('analyze <project>'))
    .description("break a system's score down by category, and test whether the categories differ")
    .requiredOption('--system <name>', 'the system; repeat it for several', repeated)
    .option('--by <variables>', `any variables, or length (default: ${paperVariables.join(',')})`, listed)
    .option('--within <variable>', 'also test within the levels of this variable, or of length')
    .option('--metric <name>', 'bleu, chrf, chrf++ or the name of imported scores (default: bleu)')
    .option('--permutations <count>', 'shuffles of the labels (default: 1000)')
    .action(async (path: string, { system, set, by = paperVariables, ...options }, command: Command) => {
      using project = openProject(path)
      const analysis = await runWithProgress(project, 'analyze', { ...options, systems: system, sets: set, by })
      const { terminalText, analysisSections } = await import('#shared/report/index.ts')
      print(command, analysisJson(analysis), () => terminalText(analysisSections(analysis, 'brief')))
    })

  withScoringOptions(program.command('compare <project> <baseline> [systems...]'))
    .description('score systems, and test each against the baseline')
    .option('--by <variable>', 'also compare them in each category of this variable, or of length')
    .option('--metrics <names>', 'among bleu, chrf, chrf++ and imported scores (default: bleu,chrf)', listed)
    .option('--trials <count>', 'of paired approximate randomization (default: 10000)')
    .action(async (path: string, baseline: string, systems: string[], { set, ...options }, command: Command) => {
      using project = openProject(path)
      const comparison = await runWithProgress(project, 'compare', {
        ...options,
        systems: [baseline, ...systems],
        sets: set,
      })
      const { terminalText, comparisonSection } = await import('#shared/report/index.ts')
      print(command, comparisonJson(comparison), () => terminalText([comparisonSection(comparison)]))
    })
}
