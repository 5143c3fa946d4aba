import ExcelJS from 'exceljs'
import { InputError } from '#shared/errors.ts'
import { findHeader, HEADER_SEARCH_ROWS } from './column-uses.ts'
import type { InputFile } from './input-file.ts'
import { checkSize, limits } from './limits.ts'
import { isBlank, repeatsHeader, type ReadOptions, type Row, type Table } from './table.ts'

function textOf(value: ExcelJS.CellValue): string {
  if (value === null || value === undefined) return ''
  if (value instanceof Date) return value.toJSON()?.replace(/(T00:00:00)?\.000Z$/, '') ?? ''
  if (typeof value !== 'object') return String(value)
  if ('richText' in value) return value.richText.map(({ text }) => text).join('')
  if ('hyperlink' in value) return textOf(value.text)
  if ('error' in value) return value.error
  // A line such as "- Hello" becomes a formula that fails when it is typed or pasted into a cell.
  const failed = value.result === undefined || (typeof value.result === 'object' && 'error' in value.result)
  return failed && value.formula ? value.formula.replace(/^(?![-+])/, '=') : textOf(value.result)
}

function rowsOf(sheet: ExcelJS.Worksheet): Row[] {
  const rows: Row[] = []
  sheet.eachRow((row, line) => {
    const cells = Array.from((row.values as ExcelJS.CellValue[]).slice(1), textOf)
    if (!isBlank(cells)) rows.push({ cells, line })
  })
  return rows
}

/** Each visible sheet whose header names both languages, or else the one with the best header. */
export async function readWorkbook(file: InputFile, parts: InputFile[], options: ReadOptions): Promise<Table[]> {
  checkSize(
    file.path,
    parts.reduce((sum, { size }) => sum + size, 0),
    limits.wholeFile,
  )
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(file.path).catch(() => {
    throw new InputError(file.path, undefined, 'the workbook is damaged')
  })
  const sheets = workbook.worksheets
    .filter(({ state }) => !/hidden/i.test(state))
    .map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }))
    .filter(({ rows }) => rows.length)
    .map((sheet) => ({
      ...sheet,
      ...findHeader(
        sheet.rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => cells),
        options.direction,
      ),
    }))
  if (!sheets.length) throw new InputError(file.path, undefined, 'the workbook is empty')
  const sure = sheets.filter((sheet) => sheet.sure)
  const chosen = sure.length ? sure : sheets.sort((a, b) => b.known - a.known).slice(0, 1)
  return chosen.map(({ name, rows, index }) => {
    const hasHeader = options.hasHeader ?? true
    const body = hasHeader
      ? rows.slice(index + 1).filter(({ cells }) => !repeatsHeader(cells, rows[index].cells))
      : rows
    const width = rows.slice(hasHeader ? index : 0).reduce((most, { cells }) => Math.max(most, cells.length), 0)
    const padded = (cells: string[]) => Array.from({ length: width }, (_, i) => cells[i] ?? '')
    return {
      name: chosen.length > 1 ? name : file.stem,
      file,
      header: padded(hasHeader ? rows[index].cells : []),
      *rows() {
        for (let i = 0; i < body.length; i += 1000)
          yield body.slice(i, i + 1000).map(({ cells, line }) => ({ cells: padded(cells), line }))
      },
    }
  })
}
