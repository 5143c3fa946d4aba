import { extname } from 'node:path'
import { sheetWriters } from '#engine/formats/export/sheet-writers.ts'
import type { Cell } from '#engine/formats/export/sheet.ts'
import { idCell } from '#engine/formats/own-sheets.ts'
import { exportFormats, type ExportFormat } from '#shared/api/transfer.ts'
import { countRows, selectRows } from '#store/export-rows.ts'
import { readDirection } from '#store/settings.ts'
import type { JobRunner } from '../context.ts'
import { saveFiles } from '../save-files.ts'
import { sheetColumns } from './sheet-columns.ts'

function formatNamedBy(path: string): ExportFormat {
  const formats = Object.keys(exportFormats) as ExportFormat[]
  return formats.find((format) => `.${format}` === extname(path).toLowerCase()) ?? 'tsv'
}

export const exportSegments: JobRunner<'exportSegments'> = async ({ project, report }, input) => {
  const { path, filter, format = formatNamedBy(path) } = input
  const { columns, languages } = sheetColumns(project, filter, input.allColumns)
  const segments = countRows(project, filter)
  function* rows(): Generator<Cell[]> {
    let done = 0
    for (const row of selectRows(
      project,
      filter,
      columns.map(({ value }) => value),
    )) {
      if (++done % 5000 === 0) report({ stage: 'Writing', fraction: done / segments })
      yield row.with(0, idCell(row[0] as number))
    }
  }
  const write = await sheetWriters[format]!()
  const header = columns.map((column) => column.header)
  const extension = extname(path)
  const files = write({ header, languages, direction: readDirection(project), rows }).map(({ suffix, content }) => ({
    path: suffix ? `${path.slice(0, path.length - extension.length)}.${suffix}${extension}` : path,
    content,
  }))
  await saveFiles(files)
  return { paths: files.map((file) => file.path), segments, notes: [] }
}
