// node test/bench/accuracy.ts DATA_FOLDER [--each]: how right the reading, aligning and annotating of films is.
import { formatPercent } from '#shared/format.ts'
import { annotationRows } from './annotation-accuracy.ts'
import { f1, total } from './films/gold.ts'
import { lineCounts } from './films/screenplay-lines.ts'
import { speakerCounts } from './films/speakers.ts'
import { linkCounts } from './films/subtitle-links.ts'

const [data, option] = process.argv.slice(2)
if (!data) throw new Error('Give the data folder.')

const rightAndCovered = ({ named, right, expected, covered }) =>
  `${formatPercent(right / named, 1)}, covering ${formatPercent(covered / expected, 1)}`
const f1Text = (counts) => f1(counts).toFixed(3)

/** A row over all the files, with the figure on those that no tuning saw beside it. */
function rows(measure, results, key, describe, target) {
  const over = (own) => describe(total(own.map((result) => result[key])))
  const each = option === '--each' ? results.map((own) => ({ measure: `  ${own.name}`, figure: over([own]) })) : []
  return [{ measure, figure: over(results), heldOut: over(results.filter(({ heldOut }) => heldOut)), target }, ...each]
}

const [speakers, lines, links] = [await speakerCounts(data), lineCounts(data), await linkCounts(data)]
const table = [
  { measure: 'Measure', figure: 'All files', heldOut: 'Held out from tuning', target: 'Target' },
  ...rows('Words with the right speaker', speakers, 'whole', rightAndCovered, '99%, covering 98%'),
  ...rows('The same, with an early draft', speakers, 'draft', rightAndCovered, '97%, covering 90%'),
  ...rows('Screenplay lines: character cues, F1', lines, 'cues', f1Text, '0.97'),
  ...rows('Screenplay lines: dialogue, F1', lines, 'dialogue', f1Text, '0.97'),
  ...rows('Subtitle links, exact-match F1', links, 'links', f1Text, '0.93'),
  ...(await annotationRows(data)),
]
const columns = ['measure', 'figure', 'heldOut', 'target']
const widths = columns.map((column) => Math.max(...table.map((row) => (row[column] ?? '').length)))
for (const row of table)
  console.log(
    columns
      .map((column, i) => (row[column] ?? '').padEnd(widths[i]))
      .join('  ')
      .trimEnd(),
  )
