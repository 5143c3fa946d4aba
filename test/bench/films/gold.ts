import { readFileSync } from 'node:fs'

export const direction = { source: 'de', target: 'en' }

/** A gold table's rows as objects. Its quotes are ordinary characters. */
export function readTable(path) {
  const [header, ...rows] = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'))
  return rows.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i] ?? ''])))
}

export const plainWords = (text) =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? []

export const f1 = ({ right, found, wanted }) => (2 * right) / (found + wanted)

/** Adds up objects of counts. */
export const total = (counts) =>
  Object.fromEntries(Object.keys(counts[0]).map((key) => [key, counts.reduce((sum, own) => sum + own[key], 0)]))
