import { InputError } from '#shared/errors.ts'
import { eachFile, type Entry } from './entry-table.ts'
import { limits } from './limits.ts'
import { readLines, readText, type TextFile } from './text-file.ts'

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

function parse(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

async function listEntries(text: TextFile): Promise<Entry[]> {
  const list = parse((await Array.fromAsync(readText(text, limits.wholeFile))).join(''))
  if (!Array.isArray(list))
    throw new InputError(text.file.path, undefined, 'it is neither one JSON list nor one JSON object a line')
  return list.map((item) => ({ cells: cellsOf(isObject(item) ? item : { value: item }) }))
}

export const read = eachFile(async function* (text) {
  if (text.head.trimStart().startsWith('[')) return yield await listEntries(text)
  let line = 0
  for await (const lines of readLines(text))
    yield lines.flatMap((json) => {
      line++
      if (!json.trim()) return []
      const record = parse(json)
      if (!isObject(record)) throw new InputError(text.file.path, line, 'each line must be one JSON object')
      return { cells: cellsOf(record), line }
    })
})
