/** Puts a system together from the model and whatever its adaptation adds for one route. */
import { devFeatures } from '#engine/adapt/dev-pairs.ts'
import { selectLines } from '#engine/adapt/lines.ts'
import { localTable, localValues, separateWords } from '#engine/adapt/local-table.ts'
import { pairAndMarginals } from '#engine/adapt/pair-features.ts'
import { devVector, logCoefficients } from '#engine/adapt/vector-space.ts'
import { logMeanWeights } from '#engine/adapt/weighted-counts.ts'
import { choiceFeature } from '#engine/adapt/word-choice/feature.ts'
import type { ChoiceNetwork } from '#engine/adapt/word-choice/network.ts'
import { lexicalFeatures } from '#engine/adapt/word-level.ts'
import { createSystem, type PairFeature, type SourceText } from '#engine/smt/decode/system.ts'
import type { Mixture } from '#engine/smt/lm/mixture.ts'
import { extractPhrases } from '#engine/smt/phrases/extract-phrases.ts'
import type { PhraseTable } from '#engine/smt/phrases/phrase-table.ts'
import type { TranslationInput } from '#engine/smt/prepare/translation-input.ts'
import type { TuningPart } from '#engine/smt/tune/tune.ts'
import type { Adaptation, Method } from '#shared/adaptations.ts'
import { categoryKey } from './categories.ts'
import { linesByDocument } from './corpus.ts'
import { type DevCorpus, devCorpus, devFolds } from './dev-corpus.ts'
import { fitLanguageModels, type MixturesOf } from './mixtures.ts'
import { relevantText, similarText } from './relevant-text.ts'
import { choiceNetwork, taughtDevPairs } from './richer-models.ts'
import type { Route } from './routes.ts'
import { isSpace, spaceOf } from './spaces.ts'
import type { Study } from './study.ts'

/** Some text with the phrase table that was extracted for it. */
export interface Passage {
  input: TranslationInput
  /** The lines of each document. */
  documents: number[][]
  table: PhraseTable
}

const LINES_A_TABLE = 50
const NEED_NO_DEV_SET: Method[] = ['document', 'lexical', 'classes', 'context']

/** A system that can adapt from the source text alone does not also adapt towards a dev set of another genre. */
export function usableMethods({ methods }: Adaptation, { dev, isUnmatched }: Route): Method[] {
  if (dev.length === 0) return []
  if (!isUnmatched || !methods.includes('document')) return methods
  return methods.filter((method) => NEED_NO_DEV_SET.includes(method))
}

export class Adapted {
  readonly study: Study
  readonly adaptation: Adaptation
  readonly route: Route
  private models?: Promise<[MixturesOf, ChoiceNetwork | undefined]>
  private readonly features = new WeakMap<PhraseTable, Promise<PairFeature[]>>()

  constructor(study: Study, adaptation: Adaptation, route: Route) {
    this.study = study
    this.adaptation = { ...adaptation, methods: usableMethods(adaptation, route) }
    this.route = route
  }

  uses(method: Method): boolean {
    return this.adaptation.methods.includes(method)
  }

  /** Whether a phrase's scores depend on where it stands. */
  get readsContext(): boolean {
    return this.uses('document') || this.uses('context')
  }

  /** All that the system depends on beside the study. Systems with equal keys are the same, whatever their names. */
  async key(): Promise<unknown[]> {
    const { study, adaptation, route } = this
    const spaces = await Promise.all(adaptation.methods.filter(isSpace).map((method) => spaceOf(study, method)))
    const category = route.category === undefined ? null : await categoryKey(study, adaptation, route.category)

    return [adaptation.methods, spaces.map(({ key }) => key), category, route.dev]
  }

  /** Trains what does not depend on the text to translate, unless that is done. */
  train(): Promise<[MixturesOf, ChoiceNetwork | undefined]> {
    const { study, adaptation, route } = this
    return (this.models ??= Promise.all([
      this.key().then((key) => fitLanguageModels(study, adaptation, route, key)),
      this.uses('context') ? choiceNetwork(study, this.uses('weighting') ? route.dev : undefined) : undefined,
    ]))
  }

  /** The mixture of word models that it translates new text with. */
  async languageModel(): Promise<Mixture> {
    const [mixturesOf] = await this.train()
    return (await mixturesOf(await this.devCorpus()))[0]
  }

  /** The dev pairs that it translates new text with, if it uses any. */
  private async devCorpus(): Promise<DevCorpus | undefined> {
    return this.uses('dev') ? devCorpus(this.study, this.route.dev) : undefined
  }

  /** The features that do not depend on the text to translate: three for each vector space, and three for weighting. */
  pairFeatures(table: PhraseTable): Promise<PairFeature[]> {
    if (!this.features.has(table)) this.features.set(table, this.computeFeatures(table))
    return this.features.get(table)!
  }

  /** A text in the words by which the tables of its parts know it. */
  textToDecode({ text }: TranslationInput): SourceText {
    return this.readsContext ? { ...text, lines: separateWords(text.lines) } : text
  }

  /** The systems that translate the route's own dev lines. None of them has learnt from the lines that it translates. */
  async tuningParts(table: PhraseTable): Promise<TuningPart[]> {
    const { study, route } = this
    const whole = [{ documents: linesByDocument(study.dev, route.dev), others: undefined }]
    const parts: TuningPart[] = []
    for (const { documents, others } of this.uses('dev') ? await devFolds(study, route.dev) : whole)
      for await (const part of this.partsWith({ input: study.wording.dev, table, documents }, others)) parts.push(part)
    return parts
  }

  /** The systems that translate new text, each made only when it is asked for. They follow the documents' order. */
  async *partsFor(passage: Passage): AsyncGenerator<TuningPart> {
    yield* this.partsWith(passage, await this.devCorpus())
  }

  private async *partsWith({ input, documents, table }: Passage, dev?: DevCorpus): AsyncGenerator<TuningPart> {
    const { threads, index } = this.study.model
    const [text, decoded] = [input.text.lines, this.textToDecode(input).lines]
    const [mixturesOf, trained] = await this.train()
    const [mixtures, network] = await Promise.all([
      mixturesOf(dev),
      trained && dev ? taughtDevPairs(this.study, trained, dev) : trained,
    ])
    const shared = await this.pairFeatures(table)
    const devTable = dev && (await extractPhrases(threads, dev.index, [selectLines(text, documents.flat())]))
    const similar = this.uses('document') ? await similarText(this.study) : undefined
    if (!dev && !this.readsContext && !this.uses('lexical'))
      return yield { system: createSystem(table, mixtures, shared), lines: documents.flat() }

    for (const document of similar ? documents : [documents.flat()]) {
      const neighbourhood = similar?.neighbourhood(selectLines(text, document))
      for (const lines of this.readsContext
        ? Map.groupBy(document, (_, i) => Math.floor(i / LINES_A_TABLE)).values()
        : [document]) {
        const local = localTable(devTable ? [table, devTable] : [table], text, lines, decoded)
        const extra = [
          ...shared.map(({ name, values }) => ({ name, values: localValues(local, values) })),
          ...(similar?.features(local, table, text, neighbourhood!) ?? []),
          ...(network ? [choiceFeature(network, local, text)] : []),
          ...(devTable ? devFeatures(local, { index, table }, { index: dev.index, table: devTable }) : []),
        ]
        if (this.uses('lexical')) extra.push(...lexicalFeatures(local, extra))
        yield { system: createSystem(local.table, mixtures, extra), lines }
      }
    }
  }

  private async computeFeatures(table: PhraseTable): Promise<PairFeature[]> {
    const { study, adaptation, route } = this
    const features: PairFeature[] = []
    for (const method of adaptation.methods.filter(isSpace)) {
      const { space, key } = await spaceOf(study, method)
      const dev = await study.remember(['dev vector', method, key, route.dev], async () =>
        devVector(space, await study.devPairs(), route.dev),
      )
      features.push(...pairAndMarginals(method, table, (occurrences) => logCoefficients(occurrences, space, dev)))
    }
    if (this.uses('weighting')) {
      const { weights } = await relevantText(study, route.dev)
      features.push(...pairAndMarginals('weighting', table, (occurrences) => logMeanWeights(occurrences, weights)))
    }
    return features
  }
}
