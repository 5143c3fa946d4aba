/** Tunes each system on each of its routes and translates the test text, once for each seed. */
import type { Weights } from '#engine/smt/decode/system.ts'
import { tune } from '#engine/smt/tune/tune.ts'
import type { Adaptation } from '#shared/adaptations.ts'
import type { TracedTranslation } from '#shared/experiments.ts'
import type { ReportFraction } from '#shared/progress.ts'
import { firstWeights } from './first-weights.ts'
import { Adapted } from './adapted.ts'
import { routeCategories } from './categories.ts'
import { digestOf, linesByDocument } from './corpus.ts'
import { translatePassage } from './decode.ts'
import { fewAtOnce } from './few-at-once.ts'
import type { Route } from './routes.ts'
import { shareReport, stageNames } from './stages.ts'
import type { Study } from './study.ts'

/** Two routes fill each other's pauses, unless each holds tables for a large dev set's documents. */
const routesAtOnce = ({ dev }: Study, routes: Adapted[]): number =>
  routes.some(({ readsContext }) => readsContext) && dev.length > 1000 ? 1 : 2

/** Test segments as far as a translator may know them. */
export type TestSource = { piece: number; source: string }[]

export interface Trial {
  adaptation: Adaptation
  /** With the weights of each seed. */
  routes: (Route & { weights: Weights[] })[]
  /** By seed, then by test segment. Only the first seed's have traces. */
  outputs: string[][]
  translations: TracedTranslation[]
  /** Why categories were left to the baseline. */
  fallbacks: Map<string, string[]>
}

/**
 * The first system is the baseline. Every system is tuned from the same first weights, so that none gains by being tuned
 * twice; only a category goes on from its genre's, since tuning on the category is that method itself.
 */
export async function runTrials(
  study: Study,
  test: TestSource,
  genreRoutes: Route[],
  systems: Adaptation[],
  seeds: number[],
): Promise<Trial[]> {
  const { stages, threads } = study.model
  const { wording } = study
  const input = wording.read(test.map(({ source }) => source))
  const testKey = digestOf(test.map(({ piece, source }) => [piece, source]))
  const table = await stages.run(stageNames.extract, (report) =>
    study.phraseTable([wording.dev.text.lines, input.text.lines], report),
  )

  async function tuneRoute(
    adapted: Adapted,
    starts: Weights[] | undefined,
    report: ReportFraction,
  ): Promise<Weights[]> {
    const dev = { ...wording.dev, text: adapted.textToDecode(wording.dev) }
    let parts: ReturnType<Adapted['tuningParts']> | undefined
    const weights: Weights[] = []
    for (const [i, seed] of seeds.entries()) {
      const start = starts?.[i] ?? firstWeights(adapted.adaptation)
      const key = ['weights', await adapted.key(), seed, start]
      const compute = async () => {
        const settings = { seed, start, report: (done: number) => report((i + done) / seeds.length) }
        return tune(threads, await (parts ??= adapted.tuningParts(table)), dev, settings)
      }
      weights.push((await study.once(key, () => study.remember(key, compute))).weights)
    }
    return weights
  }

  async function translateRoute(adapted: Adapted, weights: Weights[], report: ReportFraction) {
    const documents = linesByDocument(test, adapted.route.test)
    return study.remember(['translations', await adapted.key(), weights, testKey, adapted.route.test], async () => {
      const bySeed = await translatePassage(adapted, { input, documents, table }, weights, report)
      return {
        lines: documents.flat(),
        translations: bySeed[0],
        outputs: bySeed.map((all) => all.map(({ text }) => text)),
      }
    })
  }

  const trials: Trial[] = []
  for (const adaptation of systems) {
    const baseline = trials.at(0)
    const prepare = async () => {
      const routed = adaptation.variable
        ? await routeCategories(study, adaptation, genreRoutes)
        : { routes: genreRoutes, fallbacks: new Map() }
      const all = routed.routes.map((route) => new Adapted(study, adaptation, route))
      for (const adapted of all) await adapted.train()
      return { all, fallbacks: routed.fallbacks }
    }
    const { all, fallbacks } = await (baseline ? stages.run(stageNames.adapt(adaptation.name), prepare) : prepare())
    const isOwn = ({ route }: Adapted) => !adaptation.variable || route.category !== undefined
    const own = all.filter(isOwn)
    const startOf = ({ route }: Adapted) =>
      adaptation.variable ? baseline!.routes.find(({ genres }) => genres === route.genres)!.weights : undefined

    const weights = await stages.run(stageNames.tune(adaptation.name), (report) => {
      const reports = shareReport(
        report,
        own.map(({ route }) => route.dev.length),
      )
      return fewAtOnce(own, routesAtOnce(study, own), (adapted, i) => tuneRoute(adapted, startOf(adapted), reports[i]))
    })
    const translated = await stages.run(stageNames.translate(adaptation.name), (report) => {
      const reports = shareReport(
        report,
        own.map(({ route }) => route.test.length),
      )
      return fewAtOnce(own, routesAtOnce(study, own), (adapted, i) => translateRoute(adapted, weights[i], reports[i]))
    })

    // Whatever no route of its own translates is the baseline's.
    const outputs = seeds.map((_, seed) => [...(baseline?.outputs[seed] ?? test.map(() => ''))])
    const translations = [...(baseline?.translations ?? Array<TracedTranslation>(test.length))]
    for (const route of translated) {
      route.lines.forEach((line, i) => {
        translations[line] = route.translations[i]
        outputs.forEach((texts, seed) => (texts[line] = route.outputs[seed][i]))
      })
    }
    const routes = all.map((adapted) => ({
      ...adapted.route,
      weights: weights[own.indexOf(adapted)] ?? startOf(adapted),
    }))
    trials.push({ adaptation, routes, outputs, translations, fallbacks })
  }
  return trials
}
