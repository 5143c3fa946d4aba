/** The language model of an adapted system: a linear mixture with weights fitted on its dev lines. */
import { selectLines } from '#engine/adapt/lines.ts'
import type { LanguageModel } from '#engine/smt/lm/language-model.ts'
import { fitMixture, type Mixture } from '#engine/smt/lm/mixture.ts'
import { UNKNOWN_WORD } from '#engine/smt/token-lines.ts'
import type { Adaptation } from '#shared/adaptations.ts'
import { categoryModel } from './categories.ts'
import { type DevCorpus, devFolds } from './dev-corpus.ts'
import { relevantModels } from './relevant-text.ts'
import type { Route } from './routes.ts'
import type { Study } from './study.ts'

/** Every model in a mixture slows the decoder, and one with less weight than this is not worth it. */
const LEAST_WEIGHT = 0.05

/** Given the dev pairs that the system may learn from, if it learns from any. */
export type MixtureOf = (dev?: DevCorpus) => Mixture

export async function fitLanguageModel(study: Study, adaptation: Adaptation, route: Route): Promise<MixtureOf> {
  const always = study.model.languageModels
  let optional = adaptation.methods.includes('lm') ? await relevantModels(study, route.dev) : []
  const own = route.category === undefined ? [] : [await categoryModel(study, adaptation, route.category)]
  const fit = adaptation.methods.includes('dev') ? crossFit : plainFit
  let weights = await fit(study, [...optional, ...always, ...own], route.dev)
  if (optional.some((_, i) => weights[i] < LEAST_WEIGHT)) {
    optional = optional.filter((_, i) => weights[i] >= LEAST_WEIGHT)
    weights = await fit(study, [...optional, ...always, ...own], route.dev)
  }
  const models = [...optional, ...always, ...own]
  return (dev) => [...models, ...(dev ? [dev.languageModel] : [])].map((model, i) => ({ model, weight: weights[i] }))
}

const weightsOf = (mixture: Mixture): number[] => mixture.map(({ weight }) => weight)

const plainFit = async (study: Study, models: LanguageModel[], lines: number[]): Promise<number[]> =>
  models.length === 1 ? [1] : weightsOf(fitMixture(models, selectLines(study.devBitext.target, lines)))

/** With one more weight, for the dev set's own model. Each fold is predicted by the model of the others. */
async function crossFit(study: Study, models: LanguageModel[], lines: number[]): Promise<number[]> {
  const { target } = study.devBitext
  const trainedWords = study.model.target.vocabulary.starts.length - 1
  const totals = [...models, undefined].map(() => 0)
  for (const { documents, others } of await devFolds(study, lines)) {
    const seen = new Set(selectLines(target, others.lines).tokens)
    const text = selectLines(target, documents.flat())
    // A word that only this fold has is as unknown as a test text's new words will be.
    const tokens = text.tokens.map((word) => (word < trainedWords || seen.has(word) ? word : UNKNOWN_WORD))
    const mixture = fitMixture([...models, others.languageModel], { ...text, tokens })
    mixture.forEach(({ weight }, i) => (totals[i] += weight * (tokens.length + 1)))
  }
  const sum = totals.reduce((a, b) => a + b)
  return totals.map((total) => total / sum)
}
