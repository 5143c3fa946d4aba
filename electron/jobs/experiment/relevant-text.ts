/** The training text, ranked by how like some dev lines it is, or how like the text to translate. */
import { lineNumbers, selectLines } from '#engine/adapt/lines.ts'
import { lineRelevance, TIERS, tiersOf, tierWeights } from '#engine/adapt/relevance.ts'
import { indexSimilarity, SimilarText } from '#engine/adapt/similar-text.ts'
import type { LineWeights } from '#engine/adapt/weighted-counts.ts'
import type { LanguageModel } from '#engine/smt/lm/language-model.ts'
import type { Study } from './study.ts'

/** Each of these tiers, with the better ones, gets a language model, unless that would take too much memory. */
export const MODELLED_TIERS = [2, 4]
const LARGEST_MODEL_TOKENS = 12e6

export function relevantText(study: Study, devLines: number[]) {
  const { prepared, training } = study.model
  const key = ['relevance', devLines]
  return study.once(key, () =>
    study.remember(key, async () => {
      const [source, target] = [study.devBitext.source, study.devBitext.target].map((side) =>
        selectLines(side, devLines),
      )
      const scores = lineRelevance(prepared.bitext, training.documentStarts, { source, target })
      const tiers = tiersOf(prepared.bitext, scores)
      const weights: LineWeights = {
        groupOfLine: tiers,
        weights: tierWeights(prepared.bitext, tiers, await study.devPairs(), devLines),
      }
      return { scores, weights }
    }),
  )
}

/** The training lines of a tier and the better ones. */
export async function relevantLines(study: Study, devLines: number[], tier: number): Promise<Int32Array> {
  const tiers = (await relevantText(study, devLines)).weights.groupOfLine
  return lineNumbers(tiers.length).filter((line) => tiers[line] <= tier)
}

export function relevantModels(study: Study, devLines: number[]): Promise<LanguageModel[]> {
  const { threads, prepared } = study.model
  const { target } = prepared.bitext
  const modelOf = (tier: number) =>
    study.remember(['relevant model', devLines, tier], async () =>
      threads.run('trainLanguageModel', selectLines(target, await relevantLines(study, devLines, tier))),
    )
  return Promise.all(
    MODELLED_TIERS.filter((tier) => TIERS[tier] * target.tokens.length <= LARGEST_MODEL_TOKENS).map(modelOf),
  )
}

export function similarText(study: Study): Promise<SimilarText> {
  const { bitext } = study.model.prepared
  const { documentStarts } = study.model.training
  return study.once(['similar text'], async () => {
    const index = await study.fromTraining(['similarity index'], () => indexSimilarity(bitext.source, documentStarts))
    return new SimilarText(index, bitext, documentStarts)
  })
}
