import { asLine, type Sheet, type SheetWriter } from './sheet.ts'

function* lines({ rows }: Sheet, column: number): Generator<string> {
  for (const row of rows()) yield asLine(row[column])
}

export const write: SheetWriter = (sheet) =>
  sheet.languages.map((language) => ({ suffix: language, content: lines(sheet, sheet.header.lastIndexOf(language)) }))
