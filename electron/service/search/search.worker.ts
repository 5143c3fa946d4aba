import { collocates, keywords } from '#engine/search/contrasts.ts'
import { FrequencyList } from '#engine/search/frequencies.ts'
import type { Handlers } from '#shared/api/declare.ts'
import type { CategoryRate, searchCalls, SearchQuery } from '#shared/api/search.ts'
import type { Id } from '#shared/corpus.ts'
import { readDocuments } from '#store/documents.ts'
import { openProject } from '#store/project-file.ts'
import type { Project } from '#store/project.ts'
import { readSpeakers } from '#store/speakers.ts'
import { readUtterances } from '#store/utterances.ts'
import { Searchable } from './searchable.ts'

const MOST_CATEGORIES = 50

/** Lines with no value count for nothing. */
function ratesBy<Key>(
  corpus: Searchable,
  query: SearchQuery,
  keys: (Key | null)[],
): { key: Key; hits: number; words: number }[] {
  const rates = new Map<Key | null, { key: Key; hits: number; words: number }>()
  const index = corpus.words()
  for (const line of corpus.lines()) {
    if (!rates.has(keys[line])) rates.set(keys[line], { key: keys[line]!, hits: 0, words: 0 })
    rates.get(keys[line])!.words += index.wordsIn(line)
  }
  for (const { line } of corpus.hits(query)) rates.get(keys[line])!.hits++
  rates.delete(null)
  return [...rates.values()].sort((a, b) => b.hits - a.hits).slice(0, MOST_CATEGORIES)
}

function hitRates(project: Project, corpus: Searchable, query: SearchQuery, variable: string): CategoryRate[] {
  if (variable !== 'speaker' && variable !== 'document')
    return ratesBy(corpus, query, corpus.labels(variable)).map(({ key, ...rate }) => ({ category: key, ...rate }))
  const rates = ratesBy<Id>(corpus, query, variable === 'speaker' ? corpus.speakerIds() : corpus.documentIds())
  const owners = (variable === 'speaker' ? readSpeakers : readDocuments)(
    project,
    rates.map(({ key }) => key),
  )
  return rates.map(({ key, ...rate }) => ({ category: owners.find(({ id }) => id === key)!.name, id: key, ...rate }))
}

const handlers: Handlers<typeof searchCalls, { project: Project; corpus: Searchable }> = {
  prepareSearch: ({ corpus }) => void [corpus.ids(), corpus.words()],
  concordance({ project, corpus }, { scope, query, order, offset, limit }) {
    const ids = corpus.ids()
    const hits = corpus.hits(query, order)
    const shown = hits.slice(offset, offset + limit)
    const utterances = readUtterances(
      project,
      shown.map(({ line }) => ids[line]),
      scope.filter.language,
    )
    const byId = new Map(utterances.map((line) => [line.id, line]))
    const counts = corpus.rememberFiltered('counts', query, () => ({
      segments: corpus.hits(query).filter(({ line }, i, all) => line !== all[i - 1]?.line).length,
      words: corpus.words().totalWords(corpus.lines()),
    }))
    return {
      total: hits.length,
      ...counts,
      rows: shown.map(({ line, start, end }) => ({ line: byId.get(ids[line])!, start, end })),
    }
  },
  hitSegments({ corpus }, { query }) {
    const ids = corpus.ids()
    return [...new Set(corpus.hits(query).map(({ line }) => ids[line]))]
  },
  hitRates: ({ project, corpus }, { query, variable }) => hitRates(project, corpus, query, variable),
  collocates: ({ corpus }, { query, span }) => collocates(corpus.words(), corpus.lines(), corpus.hits(query), span),
  frequencies({ corpus }, { length, offset, limit }) {
    const count = () => new FrequencyList(corpus.words(), corpus.lines(), corpus.documentIds(), length)
    const list = corpus.rememberFiltered('frequencies', length, count)
    return { total: list.size, words: corpus.words().totalWords(corpus.lines()), rows: list.rows(offset, limit) }
  },
  keywords({ corpus }, { group, other }) {
    const lines = corpus.lines(group)
    const taken = new Set(lines)
    return keywords(
      corpus.words(),
      lines,
      corpus.lines(other).filter((line) => !taken.has(line)),
    )
  },
}

/** Opens the project anew each time, so that the service alone decides when the file is closed. */
export function answer({ path, name, input }: { path: string; name: keyof typeof searchCalls; input: never }): unknown {
  using project = openProject(path)
  const corpus = new Searchable(project, (input as Parameters<typeof handlers.prepareSearch>[1]).scope)
  return project.read(() => handlers[name]({ project, corpus }, input))
}
