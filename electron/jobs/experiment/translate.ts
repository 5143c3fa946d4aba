import { extractPhrases } from '#engine/smt/phrases/extract-phrases.ts'
import type { TracedTranslation } from '#shared/experiments.ts'
import { BLOCK_LINES } from '#shared/scores.ts'
import type { JobRunner } from '../context.ts'
import { translatePassage } from './decode.ts'
import { annotator, hasAnnotator } from './labels.ts'
import { withTrainedSystems } from './trained-system.ts'

/** A longer text is taken in parts, so that its phrase table stays small. */
const LINES_AT_ONCE = 5000

export const translate: JobRunner<'translate'> = (context, { system: name, lines, genre: asked }) =>
  withTrainedSystems(context, [name], async ([system]) => {
    const { wording, model } = system.study
    const { variable } = system.adaptation
    const router =
      variable && hasAnnotator(variable) && annotator(model.corpus, variable, model.corpus.direction.source)
    let genre = asked === undefined ? undefined : system.requireGenre(asked)
    const translations: TracedTranslation[] = []
    for (let first = 0; first < lines.length; first += LINES_AT_ONCE) {
      context.report({ stage: 'Translating', fraction: first / lines.length })
      const texts = lines.slice(first, first + LINES_AT_ONCE)
      const input = wording.read(texts)
      if (genre === undefined) genre = system.likeliestGenre(input.text.lines)
      const table = await extractPhrases(model.threads, model.index, [input.text.lines])
      const byCategory = Map.groupBy(texts.keys(), (line) => (router ? router.label([texts[line]]) : null))
      for (const [category, own] of byCategory) {
        const { adapted, weights } = system.variant(genre, category)
        const documents = [...Map.groupBy(own, (line) => Math.floor(line / BLOCK_LINES)).values()]
        const [translated] = await translatePassage(adapted, { input, documents, table }, [weights])
        own.forEach((line, i) => (translations[first + line] = translated[i]))
      }
    }
    const unrouted = variable && !router ? [`Typed text has no ${variable}, so the baseline translated it.`] : []
    return { translations, genre: genre ?? null, notes: [...system.notes, ...unrouted] }
  })
