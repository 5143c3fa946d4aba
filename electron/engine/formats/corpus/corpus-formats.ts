import type { Direction } from '#shared/corpus.ts'
import { findLayout } from './delimited.ts'
import { fileAt } from './input-file.ts'
import type { ReadOptions, Table, TableReader } from './table.ts'
import { openText, type TextFile } from './text-file.ts'

export interface CorpusFormat {
  title: string
  recognises: (text: TextFile, direction: Direction) => boolean
  load: () => Promise<{ read: TableReader }>
}

const isTable = (text: TextFile, direction: Direction) =>
  /^(tsv|csv|tab)$/.test(text.file.extension) || findLayout(text, direction).sure

export const delimitedTable: CorpusFormat = {
  title: 'Table',
  recognises: isTable,
  load: () => import('./delimited.ts'),
}
export const alignedText: CorpusFormat = {
  title: 'Line-aligned text',
  recognises: () => true,
  load: () => import('./aligned-text.ts'),
}

/** The first that recognises a file reads it. */
const corpusFormats: CorpusFormat[] = [delimitedTable, alignedText]

export const formatOf = (text: TextFile, direction: Direction): CorpusFormat =>
  corpusFormats.find(({ recognises }) => recognises(text, direction))!

/** In the order of their files. */
export async function readTables(paths: string[], options: ReadOptions): Promise<(Table & { format: string })[]> {
  const files = paths.map(fileAt)
  const texts = await Promise.all(files.map((file) => openText(file, options.encoding)))
  const tables = []
  for (const [{ title, load }, group] of Map.groupBy(texts, (text) => formatOf(text, options.direction)))
    for (const table of await (await load()).read(group, options)) tables.push({ ...table, format: title })
  return tables.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file))
}
