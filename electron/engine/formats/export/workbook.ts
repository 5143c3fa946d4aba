import ExcelJS from 'exceljs'
import { PassThrough } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { UserError } from '#shared/errors.ts'
import { formatCount } from '#shared/format.ts'
import { MOST_SHEET_ROWS } from '../own-sheets.ts'
import type { Sheet, SheetWriter } from './sheet.ts'

// The library's zip writer would print a warning about `new Buffer` that no user can act on.
process.noDeprecation = true

const LONGEST_CELL = 32_767
const TEXT_FORMAT = '@'

async function fill(stream: PassThrough, { header, languages, rows }: Sheet): Promise<void> {
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ stream, useStyles: true, useSharedStrings: true })
  const sheet = workbook.addWorksheet('Segments', { views: [{ state: 'frozen', ySplit: 1 }] })
  // In a column formatted as text, what the user types stays text too.
  sheet.columns = header.map((name) => ({
    width: languages.includes(name) || name.startsWith('system:') ? 60 : 16,
    style: /^(turn|start_ms|end_ms|score:.*)$/.test(name) ? {} : { numFmt: TEXT_FORMAT },
  }))
  sheet.autoFilter = { from: 'A1', to: { row: 1, column: header.length } }
  const headerRow = sheet.addRow(header)
  headerRow.font = { bold: true }
  headerRow.commit()
  let count = 0
  for (const row of rows()) {
    if (row.some((cell) => typeof cell === 'string' && cell.length > LONGEST_CELL))
      throw new UserError(
        `Segment ${count + 1} is longer than the ${formatCount(LONGEST_CELL)} characters that a cell holds. Export as TSV.`,
      )
    sheet.addRow(row).commit()
    if (++count % 1000 === 0) await setImmediate()
  }
  await workbook.commit()
}

async function* workbookBytes(sheet: Sheet): AsyncGenerator<Uint8Array> {
  const stream = new PassThrough()
  fill(stream, sheet).catch((error) => stream.destroy(error))
  yield* stream
}

export const write: SheetWriter = (sheet) => {
  if (sheet.segments > MOST_SHEET_ROWS)
    throw new UserError(
      `A workbook holds ${formatCount(MOST_SHEET_ROWS)} rows, not ${formatCount(sheet.segments)}. Export as TSV.`,
    )
  return [{ content: workbookBytes(sheet) }]
}
