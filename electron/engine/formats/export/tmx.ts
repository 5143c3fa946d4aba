import type { Sheet, SheetWriter } from './sheet.ts'
import { XML_DECLARATION, xmlText } from './xml-text.ts'

function* tmxText({ header, languages, direction, rows }: Sheet): Generator<string> {
  // "en 2" is a further reference in English.
  const languageOf = header.map((name) => languages.find((language) => name.replace(/ \d+$/, '') === language))
  yield `${XML_DECLARATION}<tmx version="1.4">
  <header creationtool="Tritext" creationtoolversion="1" segtype="sentence" o-tmf="Tritext" adminlang="en" srclang="${direction.source}" datatype="plaintext"/>
  <body>\n`
  for (const row of rows()) {
    const [about, variants]: string[][] = [[], []]
    for (const [i, cell] of row.entries()) {
      if (cell === null || cell === '') continue
      if (languageOf[i]) variants.push(`<tuv xml:lang="${languageOf[i]}"><seg>${xmlText(cell)}</seg></tuv>`)
      else if (header[i] === 'note') about.push(`<note>${xmlText(cell)}</note>`)
      else about.push(`<prop type="x-${xmlText(header[i])}">${xmlText(cell)}</prop>`)
    }
    if (!variants.length) variants.push(`<tuv xml:lang="${direction.source}"><seg></seg></tuv>`)
    yield `    <tu>\n${[...about, ...variants].map((line) => `      ${line}\n`).join('')}    </tu>\n`
  }
  yield '  </body>\n</tmx>\n'
}

export const write: SheetWriter = (sheet) => [{ content: tmxText(sheet) }]
