import { dealFolds, selectLinks } from '#engine/adapt/dev-pairs.ts'
import { selectLines } from '#engine/adapt/lines.ts'
import { type CorpusIndex, indexCorpus } from '#engine/smt/phrases/corpus-index.ts'
import { findLeakage } from '#engine/smt/prepare/leakage.ts'
import { heldOutTexts } from './kept-text.ts'
import { linesByDocument } from './corpus.ts'
import type { Study } from './study.ts'

/** Some dev lines as training text. */
export interface DevCorpus {
  lines: number[]
  index: CorpusIndex
}

export function devCorpus(study: Study, lines: number[]): Promise<DevCorpus> {
  const { threads } = study.model
  return study.once(['dev corpus', lines], async () => {
    const [source, target] = [study.devBitext.source, study.devBitext.target].map((side) => selectLines(side, lines))
    const index = await indexCorpus(threads, { source, target }, selectLinks(await study.devAlignment(), lines))
    return { lines, index }
  })
}

/**
 * Each fold's documents, with the corpus of the other folds less what copies them, so that a fold stands to the others
 * as the test text will stand to all. A lone document is cut in two.
 */
export function devFolds(study: Study, lines: number[]): Promise<{ documents: number[][]; others: DevCorpus }[]> {
  const { dev, model } = study
  const documents = linesByDocument(dev, lines)
  const middle = Math.ceil(lines.length / 2)
  const folds = dealFolds(documents.length > 1 ? documents : [lines.slice(0, middle), lines.slice(middle)])
  const foldOf = async (own: number[][]) => {
    const held = new Set(own.flat())
    const rest = lines.filter((line) => !held.has(line))
    const sides = [rest.map((line) => dev[line].source), rest.map((line) => dev[line].references[0])]
    const texts = model.keepCopies ? [] : heldOutTexts([...held].map((line) => dev[line]))
    const copies = new Set(findLeakage(texts, [sides]).dropped)
    return {
      documents: own,
      others: await devCorpus(
        study,
        rest.filter((_, i) => !copies.has(i)),
      ),
    }
  }
  return study.once(['dev folds', lines], () => Promise.all(folds.map(foldOf)))
}
