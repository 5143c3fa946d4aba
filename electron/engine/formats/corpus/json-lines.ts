import { InputError } from '#shared/errors.ts'
import { eachFile, type Entry } from './entry-table.ts'
import { readLines } from './text-file.ts'

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const plain = (value: unknown) => (value === null ? '' : typeof value === 'string' ? value : JSON.stringify(value))

/** `{ "translation": { "de": …, "en": … } }` gives a column for each language, and a list of references one for each. */
function cellsOf(record: object): Entry['cells'] {
  return Object.entries(record).flatMap(([name, value]): Entry['cells'] => {
    if (name === 'translation' && isObject(value)) return Object.entries(value).map(([key, text]) => [key, plain(text)])
    if (/^ref(erence)?s$/.test(name) && Array.isArray(value)) return value.map((text) => ['reference', plain(text)])
    return [[name, plain(value)]]
  })
}

function parse(text: string, file: string, line: number): object {
  try {
    const record: unknown = JSON.parse(text)
    if (isObject(record)) return record
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
  throw new InputError(file, line, 'each line must be one JSON object')
}

export const read = eachFile(async function* (text) {
  let line = 0
  for await (const lines of readLines(text))
    yield lines.flatMap((json) =>
      ++line && json.trim() ? { cells: cellsOf(parse(json, text.file.path, line)), line } : [],
    )
})
