import type { ExportFormat } from '#shared/api/transfer.ts'
import type { SheetWriter } from './sheet.ts'

export const sheetWriters: Record<ExportFormat, () => Promise<SheetWriter>> = {
  tsv: async () => (await import('./delimited.ts')).writeTsv,
  csv: async () => (await import('./delimited.ts')).writeCsv,
  xlsx: async () => (await import('./workbook.ts')).write,
  jsonl: async () => (await import('./json-lines.ts')).write,
  tmx: async () => (await import('./tmx.ts')).write,
  lines: async () => (await import('./aligned-text.ts')).write,
  eaf: async () => (await import('./elan.ts')).write,
}
