import type { ExportFormat } from '#shared/api/transfer.ts'
import type { SheetWriter } from './sheet.ts'

export const sheetWriters: Partial<Record<ExportFormat, () => Promise<SheetWriter>>> = {
  tsv: async () => (await import('./delimited.ts')).writeTsv,
  csv: async () => (await import('./delimited.ts')).writeCsv,
}
