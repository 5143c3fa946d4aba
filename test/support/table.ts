import { scratchFile } from './scratch.ts'

/** A German and English table to import, with a speaker and a label in every row. */
export function tableFile(rows) {
  const row = (i) => `Film ${i >> 9}\tSpeaker ${i % 7}\tmood ${i % 3}\tDas ist Satz ${i}.\tThis is sentence ${i}.\n`
  const lines = Array.from({ length: rows }, (_, i) => row(i))
  return scratchFile('table.tsv', `document\tspeaker\tmood\tde\ten\n${lines.join('')}`)
}

/** Its import takes several seconds, so a test can stop it midway. */
export const longTableFile = () => scratchFile('long.tsv', `de\ten\n${'Ein Satz.\tA sentence.\n'.repeat(1e6)}`)
