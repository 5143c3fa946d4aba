import type { ExperimentSettings } from '#shared/api/experiments.ts'
import { highest, sumOf } from '#shared/collections.ts'
import type { TracedTranslation } from '#shared/experiments.ts'
import type { ReportFraction } from '#shared/progress.ts'
import { wordRelevance } from '../../adapt/relevance.ts'
import type { Weights } from '../../smt/decode/system.ts'
import { extractPhrases } from '../../smt/phrases/extract-phrases.ts'
import { selectLines } from '../../smt/select-lines.ts'
import type { Adaptation } from '../adaptation.ts'
import { isLarge } from '../models/base-model.ts'
import type { SharedModels } from '../models/shared-models.ts'
import { type Route, routeGenres } from '../routes.ts'
import { genreKey, linesByDocument, type SourceLine } from '../text-source.ts'
import { AdaptedSystem } from './adapted-system.ts'
import { categoryRoute } from './category-routes.ts'
import { translatePassage } from './translate-passage.ts'

/** What tuning found for one route. */
export type RouteWeights = Pick<Route, 'genres' | 'category'> & { weights: Weights }

/** The system for one genre and category, with its weights. */
export interface Variant {
  system: AdaptedSystem
  weights: Weights
}

/** A longer text is translated in parts, so that its phrase table stays small. */
const LINES_AT_ONCE = 5000

/** A system that was tuned earlier, put together again from its models and its saved weights. */
export class TrainedSystem {
  readonly models: SharedModels
  readonly adaptation: Adaptation
  private readonly routes: RouteWeights[]
  private readonly tune: ExperimentSettings['tune']
  private readonly variants = new Map<RouteWeights, Promise<Variant>>()

  constructor(models: SharedModels, adaptation: Adaptation, routes: RouteWeights[], tune: ExperimentSettings['tune']) {
    this.models = models
    this.adaptation = adaptation
    this.routes = routes
    this.tune = tune
  }

  /** The genres that it was tuned for; null stands for text without one. */
  get genres(): (string | null)[] {
    return [...new Set(this.routes.flatMap(({ genres }) => genres))]
  }

  /** Gives the tuned genre of that name, if there is one. */
  findGenre(name: string | null): string | null | undefined {
    return this.genres.find((genre) => genreKey(genre) === genreKey(name))
  }

  /** Gives the genre whose dev text makes the words of a text likeliest. */
  async likeliestGenre(texts: string[]): Promise<string | null> {
    const { models, genres } = this
    if (genres.length === 1) return genres[0]
    const { tokens } = models.codec.read(texts.slice(0, LINES_AT_ONCE)).text.lines
    const relevances = await models.once(['word relevance', genres, this.tune], () =>
      genres.map((genre) =>
        wordRelevance(models.bitext.source, selectLines(models.devBitext.source, this.routeOf(genre).dev)),
      ),
    )
    return genres[highest(genres.keys(), (i) => sumOf(tokens, (word) => relevances[i][word] ?? 0))!]
  }

  /** `genre` is one of `genres`. A category without weights of its own gets the genre's, which are the baseline's. */
  variant(genre: string | null, category?: string | null): Promise<Variant> {
    const { models, adaptation, variants } = this
    const tuned = this.tunedRoute(genre, category)
    if (!variants.has(tuned)) {
      const within = this.routeOf(genre)
      const route =
        tuned.category === undefined ? within : categoryRoute(models, adaptation.routing!, within, tuned.category)
      const made = new AdaptedSystem(models, adaptation, route).forNewText()
      variants.set(
        tuned,
        made.then((system) => ({ system, weights: tuned.weights })),
      )
    }
    return variants.get(tuned)!
  }

  /** Each line's genre is one of `genres`, and its category is its label under the system's routing, if it has one. */
  async translate(
    lines: (SourceLine & { category?: string | null })[],
    report?: ReportFraction,
  ): Promise<TracedTranslation[]> {
    const translations: TracedTranslation[] = []
    const byVariant = Map.groupBy(lines.keys(), (line) => this.variant(lines[line].genre, lines[line].category))
    let done = 0
    for (const [variant, all] of byVariant) {
      const { system, weights } = await variant
      const { codec, threads } = system.models
      for (let first = 0; first < all.length; first += LINES_AT_ONCE) {
        report?.(done / lines.length)
        const own = all.slice(first, first + LINES_AT_ONCE)
        const input = codec.read(own.map((line) => lines[line].source))
        const table = await extractPhrases(threads, await system.models.index(), [input.text.lines])
        const documents = linesByDocument(own.map((line) => lines[line]))
        const [translated] = await translatePassage(system, { input, documents, table }, [weights])
        documents.flat().forEach((place, i) => (translations[own[place]] = translated[i]))
        done += own.length
      }
    }
    return translations
  }

  /** Loads the models of the genres that it has not yet translated, unless those would take much memory. */
  async loadEveryGenre(signal?: AbortSignal): Promise<void> {
    if (isLarge(this.models.base.prepared)) return
    for (const genre of this.genres) {
      if (signal?.aborted) return
      if (!this.variants.has(this.tunedRoute(genre))) await this.translate([{ source: '.', document: 0, genre }])
    }
  }

  private tunedRoute(genre: string | null, category?: string | null): RouteWeights {
    const ofGenre = this.routes.filter(({ genres }) => genres.includes(genre))
    return (
      ofGenre.find((route) => route.category === category) ?? ofGenre.find((route) => route.category === undefined)!
    )
  }

  private routeOf(genre: string | null): Route {
    return routeGenres(this.models.text.dev, [{ genre }], this.tune).routes[0]
  }
}
