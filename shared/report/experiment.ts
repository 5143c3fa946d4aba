/** An experiment's result in words and tables. */
import { type Adaptation, controlOf, isControl } from '../adaptations.ts'
import { ALL, type CategoryTable, type Column, type Difference, type Experiment } from '../experiments.ts'
import { formatList, plural } from '../format.ts'
import { significanceMark } from '../scores.ts'
import { blank, capitalised, countCell, formatNumber, formatSigned, numberCell, numberColumn } from './cells.ts'
import { type Cell, fileStem, type Link, type Section, type Table } from './model.ts'

const DIGITS = 2
const MARKS = '△▽ p ≤ 0.05, ▲▼ p ≤ 0.01 by paired approximate randomization'

/**
 * About the adapted system with the highest BLEU. It never calls real a gain that the tuning seed could explain.
 * `adaptations` has one for each system, whose name may differ where an imported system has taken it.
 */
export function experimentVerdict(columns: Column[], adaptations: Adaptation[]): string {
  const whole = columns.at(-1)
  if (!whole) return 'The test text was translated, but it has no references to score against.'
  const [baseline, ...others] = whole.systems
  const methodsOf = (system: typeof baseline) => adaptations[whole.systems.indexOf(system)].methods
  const controls = others.filter((system) => isControl(methodsOf(system)))
  const hasOnlyControls = controls.length === others.length
  const adapted = hasOnlyControls ? others : others.filter((system) => !controls.includes(system))
  if (adapted.length === 0) return `The baseline scores ${formatNumber(baseline.bleu, DIGITS)} BLEU.`
  const best = adapted.reduce((one, other) => (other.bleu > one.bleu ? other : one))
  const { bleu, p, outcome } = best.difference!
  const kind = hasOnlyControls ? 'system' : 'adaptation'
  const subject = adapted.length > 1 && bleu !== 0 ? `The best ${kind}, “${best.name}”,` : `The ${kind} “${best.name}”`
  if (bleu === 0) return `${subject} scores the same BLEU as the baseline.`
  const byGenre = columns.slice(0, -1).map(({ name, systems }) => {
    const { difference } = systems.find((system) => system.name === best.name)!
    return `${formatSigned(difference!.bleu, DIGITS)} on ${name}`
  })
  const parts = byGenre.length > 1 && byGenre.length <= 4 ? ` (${formatList(byGenre)})` : ''
  const gap = `${formatNumber(Math.abs(bleu), DIGITS)} BLEU ${bleu > 0 ? 'above' : 'below'} the baseline${parts}`
  const seeds = best.bleuBySeed.length
  // The best of several is chosen by its test score, so its p is corrected for their number.
  const judgement = !significanceMark(p * adapted.length)
    ? 'but chance could explain that'
    : outcome === 'unclear'
      ? `but that lies within the spread of ${seeds} tuning seeds`
      : seeds > 1
        ? `which neither chance nor the spread of ${seeds} tuning seeds explains`
        : 'which is significant, though one seed cannot show how much of it is luck in tuning'
  const control = controls.find((system) => controlOf(methodsOf(system)) === controlOf(methodsOf(best)))
  const unadapted =
    control && !hasOnlyControls
      ? ` Its richer models give ${formatSigned(control.difference!.bleu, DIGITS)} without any adaptation.`
      : ''
  return `${subject} scores ${gap}, ${judgement}.${unadapted}`
}

export const columnTitle = ({ name }: Column): string => (name === ALL ? 'All' : name)

const linkTo = ({ filter, name }: Column, ...systems: string[]): Link => ({
  filter,
  title: name,
  systems: [...new Set(systems)],
})

function differenceCell(difference: Difference | null | undefined, metric: 'bleu' | 'chrf' = 'bleu'): Cell {
  if (!difference) return blank
  const value = difference[metric]
  const mark = significanceMark(metric === 'bleu' ? difference.p : difference.pChrf, value)
  const isWithinSpread = metric === 'bleu' && mark && difference.outcome === 'unclear'
  return numberCell(value, DIGITS, { text: formatSigned(value, DIGITS), mark: isWithinSpread ? '†' : mark })
}

/** A row for each system and a group of columns for each genre, as in the genre paper's Tables 4 and 5. */
function scoreTable({ columns, seeds, against, signatures }: Experiment, metric: 'bleu' | 'chrf'): Table {
  const [title, names] = [metric === 'bleu' ? 'BLEU' : 'chrF', columns[0].systems.map(({ name }) => name)]
  const hasSpread = metric === 'bleu' && seeds.length > 1
  const titles = [
    title,
    ...(hasSpread ? ['Spread'] : []),
    ...(names.length > 1 ? ['Δ'] : []),
    ...(against ? [`Δ ${against}`] : []),
  ]
  const rows = names.map((name, system) => [
    { text: name },
    ...columns.flatMap((column) => {
      const cell = column.systems[system]
      const strong = names.length > 1 && column.systems.every((other) => other[metric] <= cell[metric])
      return [
        numberCell(cell[metric], DIGITS, { strong, link: linkTo(column, names[0], name) }),
        ...(hasSpread ? [numberCell(cell.spread, DIGITS)] : []),
        ...(names.length > 1 ? [differenceCell(cell.difference, metric)] : []),
        ...(against ? [differenceCell(cell.differenceAgainst, metric)] : []),
      ]
    }),
  ])
  const notes = [
    ...(names.length > 1 ? [`Δ is the difference from ${names[0]}. ${MARKS}.`] : []),
    ...(hasSpread ? ['Spread is the best seed less the worst. † significant, but within the spread.'] : []),
    `${title}: ${signatures[metric]}`,
  ]
  return {
    name: fileStem('experiment', metric),
    caption: `${title} on the test text${seeds.length > 1 ? `, mean of ${plural(seeds.length, 'tuning seed')}` : ''}`,
    columns: [
      { title: 'System' },
      ...columns.flatMap((column) => titles.map((own) => numberColumn(own, columnTitle(column)))),
    ],
    rows,
    notes,
  }
}

/** The dialogue paper's Table 7, with a row for each category. */
export function categoryTable({ system, variable, oracle, categories, mbdBefore, mbdAfter }: CategoryTable): Table {
  const rows = categories.map((category) => {
    const [before, after] = category.systems
    const link = linkTo(category, before.name, after.name)
    return [
      { text: category.name, mark: category.fallback || category.leftOut ? '†' : undefined },
      countCell(category.segments, link),
      numberCell(before.bleu, DIGITS, { link }),
      numberCell(after.bleu, DIGITS, { link }),
      differenceCell(after.difference),
    ]
  })
  const notes = categories.flatMap(({ name, fallback, leftOut }) => [
    ...(fallback ? [`† ${name} uses the baseline ${fallback}.`] : []),
    ...(leftOut ? [`† ${name} has too few test segments to count in MBD.`] : []),
  ])
  return {
    name: fileStem('experiment-by', system),
    caption: `BLEU by ${variable}, before and after adapting to it${oracle ? ' (oracle routing)' : ''}`,
    columns: [
      { title: capitalised(variable) },
      ...['Segments', 'Baseline', 'Adapted', 'Δ'].map((title) => numberColumn(title)),
    ],
    rows,
    footer: [[{ text: 'MBD' }, blank, numberCell(mbdBefore, DIGITS), numberCell(mbdAfter, DIGITS), blank]],
    notes,
  }
}

export function experimentSection(experiment: Experiment): Section {
  const { columns, categoryTables, verdict, notes } = experiment
  const scores = columns.length ? [scoreTable(experiment, 'bleu'), scoreTable(experiment, 'chrf')] : []
  return { title: 'Experiment', verdict, tables: [...scores, ...categoryTables.map(categoryTable)], charts: [], notes }
}
