/** Lines to rows of cells, with or without a spreadsheet's quoting. */
import { InputError } from '#shared/errors.ts'
import { limits } from './limits.ts'
import type { Row } from './table.ts'

export class QuoteError extends InputError {}

export interface QuotedRow extends Row {
  /** The columns that stood in quotes. */
  quoted?: number[]
}

/** Reads quoted cells, which may span lines. A quote within an unquoted cell is text. */
export class QuotedRecords {
  private readonly file: string
  private readonly delimiter: string
  /** The row whose last cell is still inside its quotes. */
  private open?: Required<QuotedRow>

  constructor(file: string, delimiter: string) {
    this.file = file
    this.delimiter = delimiter
  }

  /** The row that this line completes, if it does. */
  add(text: string, line: number): QuotedRow | undefined {
    if (!this.open && !text.includes('"')) return { cells: text.split(this.delimiter), line }
    const row = this.open ?? { cells: [], quoted: [], line }
    let inside = this.open ? `${row.cells.pop()}\n` : undefined
    this.open = undefined
    for (let at = 0; at <= text.length;) {
      const quote = inside === undefined ? this.openingQuote(text, at) : -1
      if (quote >= 0) [inside, at] = ['', quote + 1]
      if (inside === undefined) {
        const end = this.cellEnd(text, at)
        row.cells.push(text.slice(at, end))
        at = end + 1
        continue
      }
      const close = closingQuote(text, at)
      inside += text.slice(at, close < 0 ? undefined : close).replaceAll('""', '"')
      row.cells.push(inside)
      if (close < 0) {
        this.open = row
        if (inside.length > limits.line) this.finish()
        return undefined
      }
      const end = this.cellEnd(text, close)
      if (text.slice(close + 1, end).trim())
        throw new QuoteError(this.file, row.line, 'a quoted cell goes on after its closing quote')
      row.quoted.push(row.cells.length - 1)
      ;[inside, at] = [undefined, end + 1]
    }
    return row
  }

  finish(): void {
    if (this.open) throw new QuoteError(this.file, this.open.line, 'a quote opens a cell and is never closed')
  }

  private openingQuote(text: string, at: number): number {
    while (text[at] === ' ') at++
    return text[at] === '"' ? at : -1
  }

  private cellEnd(text: string, from: number): number {
    const end = text.indexOf(this.delimiter, from)
    return end < 0 ? text.length : end
  }
}

function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from)
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/**
 * Whether a tab-separated table was quoted by a program, or its quotes are text, as in most corpora. A program quotes
 * every cell that holds a quote, and has a reason for each cell that it quotes.
 */
export async function isQuoted(blocks: AsyncIterable<{ text: string; line: number }[]>, width: number) {
  const records = new QuotedRecords('', '\t')
  const seen = { escapes: false, raggedLines: false, quotedCells: false, unlikeExcel: false }
  try {
    for await (const block of blocks)
      for (const { text, line } of block) {
        const row = records.add(text, line)
        const needsQuoting = !row || row.quoted
        if (needsQuoting && text.split('\t').length !== width) seen.raggedLines = true
        if (!needsQuoting && text.includes(',')) seen.unlikeExcel = true
        for (const [i, cell] of row?.quoted ? row.cells.entries() : []) {
          const quoted = row!.quoted!.includes(i)
          if (!quoted && cell.includes('"')) return false
          seen.escapes ||= cell.includes('"')
          seen.quotedCells ||= quoted
          // Excel also quotes exactly those cells that hold a comma.
          seen.unlikeExcel ||= quoted !== cell.includes(',') || cell.includes('\n')
        }
      }
    records.finish()
  } catch (error) {
    if (error instanceof QuoteError) return false
    throw error
  }
  return seen.escapes || (seen.quotedCells && (seen.raggedLines || !seen.unlikeExcel))
}
