/** The language models of a system. Each kind of model is a linear mixture, whose weights are fitted on the dev lines. */
import { sumOf } from '#shared/collections.ts'
import type { LanguageModel } from '../../smt/lm/language-model.ts'
import { fitMixture, type Mixture } from '../../smt/lm/mixture.ts'
import { selectLines } from '../../smt/select-lines.ts'
import { type TokenLines, UNKNOWN_WORD } from '../../smt/token-lines.ts'
import { inClasses, type WordClasses } from '../../smt/word-classes.ts'
import type { LanguageModelKind, MethodScope } from '../methods/method.ts'
import { isLarge } from '../models/base-model.ts'
import { devFolds, type DevPairs } from '../models/dev-pairs.ts'
import type { SharedModels } from '../models/shared-models.ts'

/** A subset with more tokens than this gets no model, which would take too much memory. */
const LARGEST_SUBSET_TOKENS = 12e6
/** The general model supplies the longer n-grams. On the German and Chinese dev sets, orders 4 and 5 gained nothing more. */
const SUBSET_ORDER = 3

/** The models of one kind: those whose weights are fitted, and those that come with a weight. */
interface Members {
  members: LanguageModel[]
  fixed: Mixture
  classes?: WordClasses
}

/** Gives the weights of each kind's members, in their order. `key` stands for the system in the cache. */
export function mixtureWeights(scope: MethodScope, key: unknown): Promise<number[][]> {
  const { models, methods, route } = scope
  const fit = methods.some(({ learnsDevPairs }) => learnsDevPairs) ? fitByFolds : fitWhole
  return models.fromDev(['mixture', key], async () =>
    Promise.all(
      (await membersOf(scope)).map((kind) =>
        fit(models, kind, route.dev.length ? route.dev : (route.within?.dev ?? [])),
      ),
    ),
  )
}

export async function mixturesOf(scope: MethodScope, weights: number[][], dev?: DevPairs): Promise<Mixture[]> {
  const mixtures = (await membersOf(scope)).map(async (kind, which) => {
    const members = [...kind.members, ...(dev ? [await devModel(scope.models, kind, dev)] : [])]
    const rest = 1 - sumOf(kind.fixed, ({ weight }) => weight)
    const fitted = members.map((model, i) => ({ model, weight: rest * weights[which][i] }))
    return [...fitted, ...kind.fixed].map((member) => ({ ...member, classes: kind.classes }))
  })
  return Promise.all(mixtures)
}

function membersOf(scope: MethodScope): Promise<Members[]> {
  const { models, methods } = scope
  const { target } = models.bitext
  const ofWords = async (): Promise<LanguageModelKind> => ({
    general: await models.base.languageModels.get(),
    textOf: (lines) => selectLines(target, lines),
  })
  return scope.once('language models', async () => {
    // Training a large model takes all the memory that there is, so nothing is trained beside it.
    if (isLarge(models.original.base.prepared)) await models.base.languageModels.get()
    const kinds = await Promise.all([
      ofWords(),
      ...methods.flatMap((method) => method.languageModelKind?.(models) ?? []),
    ])
    const named = (await Promise.all(methods.flatMap((method) => method.languageModelTexts?.(scope) ?? []))).flat()
    const subsets = named.filter(({ share = 0 }) => share * target.tokens.length <= LARGEST_SUBSET_TOKENS)
    const train = async ({ classes, general, textOf }: LanguageModelKind): Promise<Members> => {
      const kind: Members = { classes, members: [...general], fixed: [] }
      for (const { lines, weight } of subsets) {
        const model = await models.threads.run('trainLanguageModel', {
          lines: textOf(await lines()),
          order: SUBSET_ORDER,
        })
        if (weight === undefined) kind.members.push(model)
        else kind.fixed.push({ model, weight })
      }
      return kind
    }
    return Promise.all(kinds.map(train))
  })
}

const asReadBy = ({ classes }: Members, text: TokenLines): TokenLines => (classes ? inClasses(classes, text) : text)

const devModel = (models: SharedModels, kind: Members, { lines }: DevPairs): Promise<LanguageModel> =>
  models.once(['dev language model', !kind.classes, lines], () =>
    models.threads.run('trainLanguageModel', { lines: asReadBy(kind, selectLines(models.devBitext.target, lines)) }),
  )

const fitWhole = async (models: SharedModels, kind: Members, lines: number[]): Promise<number[]> =>
  fitMixture(kind.members, asReadBy(kind, selectLines(models.devBitext.target, lines))).map(({ weight }) => weight)

/** Fits one more weight, for the dev set's own model. Each fold is predicted by a model of the other folds. */
async function fitByFolds(models: SharedModels, kind: Members, lines: number[]): Promise<number[]> {
  const { target } = models.devBitext
  const trainedWords = models.base.target.vocabulary.starts.length - 1
  const totals = Array<number>(kind.members.length + 1).fill(0)
  for (const { documents, others } of await devFolds(models, lines)) {
    const seen = new Set(selectLines(target, others.lines).tokens)
    const text = selectLines(target, documents.flat())
    // A word that only this fold has is as unknown as a test text's new words will be.
    const tokens = text.tokens.map((word) => (word < trainedWords || seen.has(word) ? word : UNKNOWN_WORD))
    const members = [...kind.members, await devModel(models, kind, others)]
    const mixture = fitMixture(members, asReadBy(kind, { ...text, tokens }))
    mixture.forEach(({ weight }, i) => (totals[i] += weight * (tokens.length + 1)))
  }
  const sum = totals.reduce((a, b) => a + b)
  return totals.map((total) => total / sum)
}
