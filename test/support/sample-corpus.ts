import { readFileSync } from 'node:fs'
import { addDocuments } from './project.ts'

/** The first documents of each genre in one of the sample's tables, as drafts. */
export function sampleDocuments(role, documentsAGenre) {
  const text = readFileSync(new URL(`../../build/sample/${role}.tsv`, import.meta.url), 'utf8')
  const [header, ...lines] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'))
  const rows = lines.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]])))
  const documents = [...Map.groupBy(rows, ({ document }) => document)].map(([name, own]) => ({
    name,
    labels: { genre: own[0].genre, subcorpus: own[0].subcorpus },
    segments: own.map(({ de, en }) => ({ texts: { de, en } })),
  }))
  return [...Map.groupBy(documents, ({ labels }) => labels.genre).values()].flatMap((own) =>
    own.slice(0, documentsAGenre),
  )
}

/** Enough of the sample to train on and to tune for both genres. */
export const smallCorpus = () => ({
  train: sampleDocuments('train', 12),
  dev: sampleDocuments('dev', 4),
  test: sampleDocuments('test', 2),
})

export function addCorpus(project, byRole) {
  const sets = Object.entries(byRole).map(([role, documents]) => [
    role,
    addDocuments(project, documents, { name: role, role }),
  ])
  return Object.fromEntries(sets)
}
