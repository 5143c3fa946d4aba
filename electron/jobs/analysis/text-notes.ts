/** Notices what is unusual about outputs and references, and would change a score for other reasons than quality. */
import type { ScoreSettings } from '#engine/metrics/metric.ts'
import type { System } from '#shared/corpus.ts'
import { evenShare } from '#shared/collections.ts'
import { formatList } from '#shared/format.ts'
import { hasCapitals } from '#shared/scores.ts'
import { describeLines } from './coverage.ts'
import { inputColumn } from './metric-inputs.ts'
import type { Snapshot } from './snapshot.ts'

/** A text has a habit if at least this share of its lines show it. The share is set by judgement. */
const HABITUAL = 0.2
/** That share is found from this many lines, evenly spread, which gives it to about one percentage point. */
const SAMPLE = 5000
/** Beyond this many systems with empty lines, they share one note. */
const MOST_NOTES = 3

/** Only short lines often equal a reference by chance. These are set by judgement. */
const COPY = { characters: 40, lines: 20, share: 0.5 }

/** UTF-8 that was read as Windows-1252 has a lead byte as a letter, such as “Ã”, before a continuation byte as a sign. */
const MISREAD = /[Ã-ÅÐÑØÙâ-é][\u0080-\u009f¡-ª¬-º¼-¿€‚ƒ†‡ˆ‰™˜]/

function habitsOf(texts: string[], rows: Int32Array) {
  const sample = evenShare(rows, SAMPLE / rows.length)
  const matching = (pattern: RegExp) => sample.filter((row) => pattern.test(texts[row].slice(-200))).length
  return {
    empty: rows.filter((row) => texts[row].trim() === ''),
    cased: rows.some((row) => hasCapitals(texts[row])),
    tokenized: matching(/ [.,](?: |$)/) >= HABITUAL * sample.length,
    subwords: matching(/\S@@ |▁/) >= (HABITUAL / 4) * sample.length,
    misread: matching(MISREAD) >= (HABITUAL / 4) * sample.length,
  }
}

const GARBLED = 'has garbled letters, such as “Ã¼” for “ü”, from a program that misread its encoding'

function copiesReference(outputs: string[], references: (readonly string[])[], rows: Int32Array): boolean {
  const long = rows.filter((row) => outputs[row].length >= COPY.characters)
  const copies = long.filter((row) => references[row].includes(outputs[row]))
  return copies.length >= Math.max(COPY.lines, COPY.share * long.length)
}

/** The notes about the scored segments `rows`, and the numbers of references that these have. */
export async function describeTexts(snapshot: Snapshot, systems: System[], rows: Int32Array, settings: ScoreSettings) {
  const references = inputColumn(snapshot, 'references', systems[0])
  const reference = await snapshot.remember(['habits', references.key, rows], [], () => {
    const all = references.values()
    const texts = all.map((own) => (own.length > 1 ? own.join(' ') : own[0]))
    return { ...habitsOf(texts, rows), counts: [...new Set(Array.from(rows, (row) => all[row].length))] }
  })
  const outputs = await Promise.all(
    systems.map(async (system) => {
      const { key, aspects, values } = inputColumn(snapshot, 'output', system)
      const habits = await snapshot.remember(['habits', key, references.key, rows], aspects, () => ({
        ...habitsOf(values(), rows),
        isCopy: copiesReference(values(), references.values(), rows),
      }))
      return { name: `"${system.title}"`, ...habits }
    }),
  )
  const about = (shown: typeof outputs, what: string) =>
    shown.length ? [`The output of ${formatList([...new Set(shown.map(({ name }) => name))])} ${what}.`] : []
  const withEmpty = outputs.filter(({ empty }) => empty.length)
  const asEmpty = 'An empty output is scored, as in sacreBLEU'
  const notes = [
    ...about(
      outputs.filter(({ isCopy }) => isCopy),
      'equals a reference in most of its long lines. If one of the two was made from the other, its scores mean nothing',
    ),
    ...about(
      outputs.filter(({ misread }) => misread),
      `${GARBLED}, which lowers its scores`,
    ),
    ...about(
      outputs.filter(
        ({ cased, empty }) => reference.cased && !cased && !settings.lowercase && empty.length < rows.length,
      ),
      'has no capitals while the reference has, which lowers its scores unless case is ignored',
    ),
    ...about(
      outputs.filter(({ subwords }) => subwords && !reference.subwords),
      'still has the marks of subword units (“@@” or “▁”), which lowers its scores. Join the pieces and add it again',
    ),
    ...about(
      outputs.filter(({ tokenized }) => tokenized && !reference.tokenized),
      'looks tokenized, with spaces before its punctuation, while the reference does not. That can lower its scores',
    ),
    ...(withEmpty.length > MOST_NOTES
      ? about(withEmpty, `is empty for some lines. ${asEmpty}`)
      : withEmpty.flatMap((one) => about([one], `is empty for ${describeLines(one.empty)}. ${asEmpty}`))),
  ]
  if (reference.misread) notes.push(`The reference ${GARBLED}.`)
  if (reference.empty.length)
    notes.push(
      `The reference is empty for ${describeLines(reference.empty)}. As in sacreBLEU, BLEU and TER count the output ` +
        'there as wrong, and chrF passes over it.',
    )
  return { notes, referenceCounts: reference.counts }
}
