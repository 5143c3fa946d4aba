/** A system's output or its scores, from plain lines or from any table. */
import type { ColumnUse } from '#shared/api/transfer.ts'
import type { Direction, Id } from '#shared/corpus.ts'
import { InputError } from '#shared/errors.ts'
import { formatList, plural } from '#shared/format.ts'
import { columnUses, languageOfUse } from './column-uses.ts'
import { fileAt } from './input-file.ts'
import { SegmentRows } from './segment-rows.ts'
import type { Table } from './table.ts'
import { countLines, openText, readLines } from './text-file.ts'

/** What a file can say to show which segment a row belongs to. */
export interface SegmentKeys {
  id?: Id
  source?: string
  document?: string
}

export interface OutputRow extends SegmentKeys {
  text: string
  scores?: Record<string, number>
  line?: number
}

export interface Wanted {
  /** The set's name, and the numbers of rows that would fit it. */
  name: string
  sizes: number[]
  direction: Direction
  encoding?: string
  column?: string
  /** A column of this name is taken if none is chosen. */
  likelyColumn: string
}

export const countMismatch = (
  path: string,
  count: number,
  unit: string,
  { name, sizes }: Pick<Wanted, 'name' | 'sizes'>,
) =>
  new InputError(
    path,
    undefined,
    `it has ${plural(count, unit)}, but the set "${name}" has ${plural(sizes[0], 'segment')}`,
  )

async function linesOf(path: string, wanted: Wanted, slack: number): Promise<OutputRow[]> {
  const text = await openText(fileAt(path), wanted)
  const { all, filled } = await countLines(text)
  const size = wanted.sizes.find((size) => size <= all && filled <= size + slack)
  if (size === undefined) throw countMismatch(path, all, 'line', wanted)
  const rows: OutputRow[] = []
  for await (const lines of readLines(text))
    for (const text of lines) if (rows.length < Math.max(size, filled)) rows.push({ text, line: rows.length + 1 })
  return rows
}

function chooseColumn({ header, file }: Table, uses: ColumnUse[], wanted: Wanted, kind: 'system' | 'score'): number {
  const { column, likelyColumn, direction } = wanted
  const where = (test: (use: ColumnUse, i: number) => boolean) => [...uses.keys()].filter((i) => test(uses[i], i))
  const named = (name: string) =>
    where((use, i) => [use.name, header[i].trim()].some((own) => own.toLowerCase() === name.toLowerCase()))
  const guesses = [
    named(likelyColumn),
    where((use) => use.kind === kind),
    named(kind === 'system' ? 'translation' : 'score'),
    where(
      (use) =>
        use.kind === 'text' &&
        languageOfUse(use, direction) === direction.target &&
        !/^ref/i.test(header[uses.indexOf(use)]),
    ),
  ]
  const found = column === undefined ? guesses.find(({ length }) => length) : named(column)
  if (found?.length === 1) return found[0]
  const names = formatList(header.slice(0, 40).map((name) => `"${name.replace(/^(system|text):/, '').slice(0, 40)}"`))
  const cause = column === undefined ? 'say with --column which column to take' : `there is no one column "${column}"`
  throw new InputError(file.path, undefined, `${cause}. It has ${names}`)
}

async function rowsOf(table: Table, wanted: Wanted, kind: 'system' | 'score'): Promise<OutputRow[]> {
  const { direction } = wanted
  const all = columnUses(table.header, direction, [], true)
  const column = chooseColumn(table, all, wanted, kind)
  const isOnlySystem = all.every((use, i) => use.kind !== 'system' || i === column)
  const nextSystem = all.findIndex((use, i) => use.kind === 'system' && i > column)
  const isItsScore = (i: number) =>
    kind === 'system' && (isOnlySystem || (i > column && (nextSystem < 0 || i < nextSystem)))
  const uses = all.map((use, i): ColumnUse => {
    if (i === column) return { kind: 'system', name: '' }
    const isNeeded = ['id', 'document', 'text'].includes(use.kind) || (use.kind === 'score' && isItsScore(i))
    return isNeeded ? use : { kind: 'skip', name: '' }
  })
  const reader = new SegmentRows(table, uses, direction)
  const rows: OutputRow[] = []
  for await (const block of table.rows())
    for (const row of block) {
      const { id, document, texts, outputs } = reader.read(row)
      rows.push({ id, document, source: texts[direction.source], ...outputs[0], line: row.line })
    }
  return rows
}

async function isPlain(path: string, wanted: Wanted): Promise<boolean> {
  const file = fileAt(path)
  if (wanted.column !== undefined || /^(xlsx|zip|xml|sgml?|jsonl|ndjson|tmx|xlf|xliff)$/.test(file.extension))
    return false
  const text = await openText(file, wanted)
  if (/^\s*<(\?xml|tstset|dataset)/i.test(text.head)) return false
  if (!/^(tsv|csv)$/.test(file.extension)) return true
  // Plain lines under a table's extension have no header.
  return file.extension === 'tsv' && !/^.*\t/.test(text.head) && wanted.sizes.includes((await countLines(text)).all)
}

/** `slack` is how many lines beyond one a segment a plain file may have, for a caller that knows what to do with them. */
export async function readOutputs(
  path: string,
  wanted: Wanted,
  kind: 'system' | 'score',
  slack = 0,
): Promise<OutputRow[]> {
  if (await isPlain(path, wanted)) return linesOf(path, wanted, slack)
  const { readTables } = await import('./corpus-formats.ts')
  const tables = await readTables([path], { ...wanted, isTable: true })
  return (await Promise.all(tables.map((table) => rowsOf(table, wanted, kind)))).flat()
}

/** Each segment takes the next row with its key. Undefined unless every segment finds one. */
function byKey<Row extends SegmentKeys>(
  segments: SegmentKeys[],
  rows: Row[],
  key: keyof SegmentKeys,
): Row[] | undefined {
  const waiting = Map.groupBy(rows.toReversed(), (row) => row[key])
  const taken = segments.map((segment) => waiting.get(segment[key])?.pop())
  return taken.every((row) => row !== undefined) ? taken : undefined
}

/** The row of each segment: by exported id, by source text or by document where the file has them, and else in order. */
export function matchRows<Row extends SegmentKeys>(segments: SegmentKeys[], rows: Row[]): Row[] | undefined {
  if (rows.some(({ id }) => id !== undefined)) {
    const known = new Set(segments.map(({ id }) => id))
    if (rows.some(({ id }) => known.has(id))) return byKey(segments, rows, 'id')
  }
  if (rows.length !== segments.length) return undefined
  return byKey(segments, rows, 'source') ?? byKey(segments, rows, 'document') ?? rows
}
