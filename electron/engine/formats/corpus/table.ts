import type { Direction } from '#shared/corpus.ts'
import type { InputFile } from './input-file.ts'
import type { TextFile } from './text-file.ts'

export interface Row {
  cells: string[]
  /** Where it begins in its file, counted from 1, in a format that has lines. */
  line?: number
}

/** Every corpus format is read as a table, whose header says what its columns hold. */
export interface Table {
  /** Names the document of rows that name none. */
  name: string
  /** The file that messages name and whose reading shows the progress. */
  file: InputFile
  encoding?: string
  header: string[]
  /** What a preview calls the columns, where the header would tell the user nothing. */
  titles?: string[]
  /** Its format states its languages, so one that is missing is no misread header. */
  statesLanguages?: boolean
  /** Reads them anew on each call, in blocks. */
  rows(): AsyncIterable<Row[]> | Iterable<Row[]>
}

export interface ReadOptions {
  direction: Direction
  encoding?: string
  /** Without a header, a table's first row is data. */
  hasHeader?: boolean
  /** Plain text is a table, whatever it looks like. */
  isTable?: boolean
  /** Each text file stands alone, and is in the target language unless its name says otherwise. */
  monolingual?: boolean
  /** Only the first rows are wanted, so nothing is worth reading a large file to its end for. */
  preview?: boolean
}

/** Gets all of the files in its format at once, since some only make a table together. */
export type TableReader = (files: TextFile[], options: ReadOptions) => Promise<Table[]>

/** The blocks that a look ahead takes in: all of them, or for a preview the first few. */
export async function* lookAhead<Block>(
  blocks: AsyncIterable<Block> | Iterable<Block>,
  { preview }: ReadOptions,
): AsyncGenerator<Block> {
  let count = 0
  for await (const block of blocks) {
    yield block
    if (preview && ++count === 8) return
  }
}

export const isBlank = (cells: string[]): boolean => cells.every((cell) => !cell.trim())

/** As in tables that were joined end to end. */
export const repeatsHeader = (cells: string[], header: string[]): boolean =>
  header.length > 1 && header.every((name, i) => name.trim() === (cells[i]?.trim() ?? ''))
