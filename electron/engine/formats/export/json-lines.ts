import type { Sheet, SheetWriter } from './sheet.ts'

function* jsonLines({ header, rows }: Sheet): Generator<string> {
  for (const row of rows()) yield `${JSON.stringify(Object.fromEntries(header.map((name, i) => [name, row[i]])))}\n`
}

export const write: SheetWriter = (sheet) => [{ content: jsonLines(sheet) }]
