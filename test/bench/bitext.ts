import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'

/** The columns of a TSV file with a header and no quoting, gzipped or not. */
export function readColumns(path: string): Record<string, string[]> {
  const bytes = readFileSync(path)
  const text = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()
  const [header, ...rows] = text
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'))
  return Object.fromEntries(header.map((name, column) => [name, rows.map((row) => row[column])]))
}

export function* inBlocks(source: string[], target: string[]) {
  for (let first = 0; first < source.length; first += 20_000)
    yield { source: source.slice(first, first + 20_000), target: target.slice(first, first + 20_000) }
}

/** The first line of each run of equal document names, then the line count. */
export const documentStarts = (names: string[]): Int32Array =>
  Int32Array.from([...[...names.keys()].filter((line) => names[line] !== names[line - 1]), names.length])

/** Runs a stage, and gives its result with a row for `console.table`. */
export async function timed<Result>(work: () => Result | Promise<Result>) {
  const start = performance.now()
  const before = process.cpuUsage()
  const result = await work()
  const { user, system } = process.cpuUsage(before)
  const row = {
    seconds: +((performance.now() - start) / 1000).toFixed(2),
    'CPU seconds': +((user + system) / 1e6).toFixed(2),
    'peak MB so far': Math.round(process.resourceUsage().maxRSS / 1024),
  }
  return { result, row }
}
