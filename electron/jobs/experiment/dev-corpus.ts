import { dealFolds, selectLinks } from '#engine/adapt/dev-pairs.ts'
import { selectLines } from '#engine/adapt/lines.ts'
import type { LanguageModel } from '#engine/smt/lm/language-model.ts'
import { type CorpusIndex, indexCorpus } from '#engine/smt/phrases/corpus-index.ts'
import { linesByDocument } from './corpus.ts'
import type { Study } from './study.ts'

/** Some dev lines as training text. */
export interface DevCorpus {
  lines: number[]
  index: CorpusIndex
  languageModel: LanguageModel
}

/** Lines that copy test text are left out, as they are from the training text. */
export function devCorpus(study: Study, given: number[]): Promise<DevCorpus> {
  const { threads, copiedDev } = study.model
  const copied = new Set(copiedDev)
  const lines = given.filter((line) => !copied.has(line))
  return study.once(['dev corpus', lines], async () => {
    const [source, target] = [study.devBitext.source, study.devBitext.target].map((side) => selectLines(side, lines))
    const [index, languageModel] = await Promise.all([
      indexCorpus(threads, { source, target }, selectLinks(await study.devAlignment(), lines)),
      threads.run('trainLanguageModel', target),
    ])
    return { lines, index, languageModel }
  })
}

/** Each fold's documents, with the corpus of the other folds. A lone document is cut in two. */
export function devFolds(study: Study, lines: number[]): Promise<{ documents: number[][]; others: DevCorpus }[]> {
  const documents = linesByDocument(study.dev, lines)
  const middle = Math.ceil(lines.length / 2)
  const folds = dealFolds(documents.length > 1 ? documents : [lines.slice(0, middle), lines.slice(middle)])
  return Promise.all(
    folds.map(async (own) => {
      const held = new Set(own.flat())
      return {
        documents: own,
        others: await devCorpus(
          study,
          lines.filter((line) => !held.has(line)),
        ),
      }
    }),
  )
}
