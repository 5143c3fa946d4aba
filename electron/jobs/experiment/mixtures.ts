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

/** Given the dev pairs that the system may learn from, if it learns from any. */
export type MixtureOf = (dev?: DevCorpus) => Mixture

export async function fitLanguageModel(
  study: Study,
  adaptation: Adaptation,
  route: Route,
  key: unknown,
): Promise<MixtureOf> {
  const { methods } = adaptation
  const models = [
    ...study.model.languageModels,
    ...(methods.includes('lm') ? await relevantModels(study, route.dev) : []),
    ...(route.category === undefined ? [] : [await categoryModel(study, adaptation, route.category)]),
  ]
  const fit = methods.includes('dev') ? crossFit : plainFit
  const weights = await study.remember(['mixture', key], () => fit(study, models, route.dev))
  return (dev) => [...models, ...(dev ? [dev.languageModel] : [])].map((model, i) => ({ model, weight: weights[i] }))
}

const plainFit = async (study: Study, models: LanguageModel[], lines: number[]): Promise<number[]> =>
  fitMixture(models, selectLines(study.devBitext.target, lines)).map(({ weight }) => weight)

/** With one more weight, for the dev set's own model. Each fold is predicted by the model of the others. */
async function crossFit(study: Study, models: LanguageModel[], lines: number[]): Promise<number[]> {
  const { target } = study.devBitext
  const trainedWords = study.model.target.vocabulary.starts.length - 1
  const totals = Array<number>(models.length + 1).fill(0)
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
