/** The language models of an adapted system: linear mixtures with weights fitted on its dev lines. */
import { selectLines } from '#engine/adapt/lines.ts'
import type { LanguageModel } from '#engine/smt/lm/language-model.ts'
import { fitMixture, type Mixture } from '#engine/smt/lm/mixture.ts'
import { type TokenLines, UNKNOWN_WORD } from '#engine/smt/token-lines.ts'
import { inClasses, type WordClasses } from '#engine/smt/word-classes.ts'
import type { Adaptation } from '#shared/adaptations.ts'
import { categoryModel } from './categories.ts'
import { type DevCorpus, devFolds } from './dev-corpus.ts'
import { relevantModels } from './relevant-text.ts'
import { classModels, wordClasses } from './richer-models.ts'
import type { Route } from './routes.ts'
import type { Study } from './study.ts'

/** Given the dev pairs that the system may learn from, if it learns from any. The mixture of words comes first. */
export type MixturesOf = (dev?: DevCorpus) => Promise<Mixture[]>

/** Models that can be mixed: all of words, or all of word classes. */
interface Family {
  models: LanguageModel[]
  classes?: WordClasses
}

export async function fitLanguageModels(
  study: Study,
  adaptation: Adaptation,
  route: Route,
  key: unknown,
): Promise<MixturesOf> {
  const { methods } = adaptation
  const relevantTo = methods.includes('lm') ? route.dev : undefined
  const ofWords = async (): Promise<Family> => ({
    models: [
      ...study.model.languageModels,
      ...(relevantTo ? await relevantModels(study, relevantTo) : []),
      ...(route.category === undefined ? [] : [await categoryModel(study, adaptation, route.category)]),
    ],
  })
  const ofClasses = async (): Promise<Family> => ({
    models: await classModels(study, relevantTo),
    classes: await wordClasses(study, 'target'),
  })
  const families = await Promise.all([ofWords(), ...(methods.includes('classes') ? [ofClasses()] : [])])
  const fit = methods.includes('dev') ? crossFit : plainFit
  const weights = await study.remember(['mixture', key], () =>
    Promise.all(families.map((family) => fit(study, family, route.dev))),
  )
  return (dev) =>
    Promise.all(
      families.map(async (family, which) => {
        const models = [...family.models, ...(dev ? [await devModel(study, family, dev)] : [])]
        return models.map((model, i) => ({ model, weight: weights[which][i], classes: family.classes }))
      }),
    )
}

const asReadBy = ({ classes }: Family, text: TokenLines): TokenLines => (classes ? inClasses(classes, text) : text)

const devModel = (study: Study, family: Family, { lines }: DevCorpus): Promise<LanguageModel> =>
  study.once(['dev language model', !family.classes, lines], () =>
    study.model.threads.run('trainLanguageModel', asReadBy(family, selectLines(study.devBitext.target, lines))),
  )

const plainFit = async (study: Study, family: Family, lines: number[]): Promise<number[]> =>
  fitMixture(family.models, asReadBy(family, selectLines(study.devBitext.target, lines))).map(({ weight }) => weight)

/** With one more weight, for the dev set's own model. Each fold is predicted by the model of the others. */
async function crossFit(study: Study, family: Family, lines: number[]): Promise<number[]> {
  const { target } = study.devBitext
  const trainedWords = study.model.target.vocabulary.starts.length - 1
  const totals = Array<number>(family.models.length + 1).fill(0)
  for (const { documents, others } of await devFolds(study, lines)) {
    const seen = new Set(selectLines(target, others.lines).tokens)
    const text = selectLines(target, documents.flat())
    // A word that only this fold has is as unknown as a test text's new words will be.
    const tokens = text.tokens.map((word) => (word < trainedWords || seen.has(word) ? word : UNKNOWN_WORD))
    const models = [...family.models, await devModel(study, family, others)]
    const mixture = fitMixture(models, asReadBy(family, { ...text, tokens }))
    mixture.forEach(({ weight }, i) => (totals[i] += weight * (tokens.length + 1)))
  }
  const sum = totals.reduce((a, b) => a + b)
  return totals.map((total) => total / sum)
}
