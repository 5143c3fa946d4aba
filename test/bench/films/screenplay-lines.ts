import { join } from 'node:path'
import { readIndented } from '#engine/formats/screenplay/indented.ts'
import { readTable } from './gold.ts'

/** Each excerpt's lines with the majority's tag and ours. The gaps in the line numbers are the empty lines. */
function taggedExcerpts(data) {
  const excerpts = Map.groupBy(readTable(join(data, 'gold/screenplay-lines.tsv')), ({ movie }) => movie)
  return [...excerpts].map(([name, rows], number) => {
    const place = (row) => Number(row.line_no) - Number(rows[0].line_no)
    const lines = []
    for (const row of rows) lines[place(row)] = row.text
    const kinds = new Map(readIndented(lines.join('\n')).map(({ index, kind }) => [index, kind]))
    const tagged = rows.filter(({ majority }) => majority).map((row) => ({ ...row, kind: kinds.get(place(row)) }))
    return { name, heldOut: number % 3 === 2, rows: tagged }
  })
}

export function lineCounts(data) {
  return taggedExcerpts(data).map(({ name, heldOut, rows }) => {
    const count = (tag, kind) => ({
      right: rows.filter((row) => row.majority === tag && row.kind === kind).length,
      found: rows.filter((row) => row.kind === kind).length,
      wanted: rows.filter((row) => row.majority === tag).length,
    })
    return { name, heldOut, cues: count('C', 'character'), dialogue: count('D', 'dialogue') }
  })
}
