/** Puts a system together from the model and whatever its adaptation adds for one route. */
import { selectLines } from '#engine/adapt/lines.ts'
import { devVector, similarities } from '#engine/adapt/vector-space.ts'
import { createSystem, type PairFeature } from '#engine/smt/decode/system.ts'
import { fitMixture, type Mixture } from '#engine/smt/lm/mixture.ts'
import type { PhraseTable } from '#engine/smt/phrases/phrase-table.ts'
import type { TranslationInput } from '#engine/smt/prepare/translation-input.ts'
import type { TuningPart } from '#engine/smt/tune/tune.ts'
import type { Adaptation } from '#shared/adaptations.ts'
import { categoryKey, categoryModel } from './categories.ts'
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

export class Adapted {
  readonly study: Study
  readonly adaptation: Adaptation
  readonly route: Route

  constructor(study: Study, adaptation: Adaptation, route: Route) {
    this.study = study
    this.adaptation = adaptation
    this.route = route
  }

  /** All that the system depends on beside the study. Systems with equal keys are the same, whatever their names. */
  async key(): Promise<unknown[]> {
    const { study, adaptation, route } = this
    const spaces = await Promise.all(adaptation.methods.filter(isSpace).map((method) => spaceOf(study, method)))
    const category = route.category === undefined ? null : await categoryKey(study, adaptation, route.category)
    return [adaptation.methods, spaces.map(({ key }) => key), category, route.dev]
  }

  /** Does beforehand whatever depends on no text to translate. */
  async prepare(): Promise<void> {
    await this.key()
    await this.languageModel()
  }

  /** The three Bhattacharyya features of each vector space. */
  async pairFeatures(table: PhraseTable): Promise<PairFeature[]> {
    const { study, adaptation, route } = this
    const features: PairFeature[] = []
    for (const method of adaptation.methods.filter(isSpace)) {
      const { space, key } = await spaceOf(study, method)
      const dev = await study.remember(['dev vector', method, key, route.dev], async () =>
        devVector(space, await study.devPairs(), route.dev),
      )
      for (const [of, values] of Object.entries(similarities(table, space, dev)))
        features.push({ name: `${method} ${of}`, values })
    }
    return features
  }

  async languageModel(): Promise<Mixture> {
    const { study, adaptation, route } = this
    const models = [...study.model.languageModels]
    if (route.category !== undefined) models.push(await categoryModel(study, adaptation, route.category))
    return fitMixture(models, selectLines(study.devBitext.target, route.dev))
  }

  async parts({ documents, table }: Passage): Promise<TuningPart[]> {
    const system = createSystem(table, [await this.languageModel()], await this.pairFeatures(table))
    return [{ system, lines: documents.flat() }]
  }
}
