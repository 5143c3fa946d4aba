/** The dialogue paper's section 5: a language model and weights for each category of a variable. */
import { selectLines } from '#engine/adapt/lines.ts'
import { groupMembers } from '#engine/significance/groups.ts'
import type { LanguageModel } from '#engine/smt/lm/language-model.ts'
import type { Adaptation } from '#shared/adaptations.ts'
import { formatList } from '#shared/format.ts'
import { type Corpus, digestOf } from './corpus.ts'
import { annotator, bestLabels, hasAnnotator, heldOutLabels, type Labeller, trainingLabels } from './labels.ts'
import type { Route } from './routes.ts'
import type { Study } from './study.ts'

/** With less, a category is left to the baseline. */
const FEWEST = { training: 100, dev: 30 }

/** Training, dev and test text are labelled alike, so that a category's model is of the very text that is routed to it. */
export function router(corpus: Corpus, { variable, oracle }: Adaptation): Labeller {
  const readsSource = hasAnnotator(variable!) && !oracle
  return readsSource ? annotator(corpus, variable!, corpus.direction.source) : bestLabels(corpus, variable!)
}

/** The training lines of each category. */
function categoryLines(study: Study, adaptation: Adaptation): Promise<Map<string, Int32Array>> {
  return study.once(['category lines', adaptation.name], async () => {
    const { groups, names } = await trainingLabels(study, router(study.model.corpus, adaptation))
    return new Map(groupMembers(groups).map((lines, group) => [names[group], lines]))
  })
}

/** Stands for the lines that a category's model is trained on. */
export async function categoryKey(study: Study, adaptation: Adaptation, category: string): Promise<string> {
  return digestOf((await categoryLines(study, adaptation)).get(category) ?? [])
}

export async function categoryModel(study: Study, adaptation: Adaptation, category: string): Promise<LanguageModel> {
  const { threads, prepared } = study.model
  const lines = (await categoryLines(study, adaptation)).get(category) ?? []
  return study.fromTraining(['category model', await categoryKey(study, adaptation, category)], () =>
    threads.run('trainLanguageModel', selectLines(prepared.bitext.target, lines)),
  )
}

/** Why a category has no route of its own within a genre's, if it has none. */
function shortfall(training: number, dev: number, genres: Route['genres']): string | undefined {
  const where = genres.length ? ` in ${formatList(genres.map((genre) => genre ?? 'text without a genre'))}` : ''
  if (training < FEWEST.training) return `for want of ${FEWEST.training} training pairs (it has ${training})`
  if (dev < FEWEST.dev) return `${where} for want of ${FEWEST.dev} dev segments (it has ${dev})`.trim()
}

/** Splits each genre's route by category. What is left of it stays with the baseline. */
export async function routeCategories(
  study: Study,
  adaptation: Adaptation,
  genreRoutes: Route[],
): Promise<{ routes: Route[]; fallbacks: Map<string, string[]> }> {
  const { corpus } = study.model
  const training = await categoryLines(study, adaptation)
  const labeller = router(corpus, adaptation)
  const devLabels = study.withoutCopies(heldOutLabels(corpus, 'dev', labeller))
  const testLabels = heldOutLabels(corpus, 'test', labeller)
  const fallbacks = new Map<string, string[]>()
  const routes = genreRoutes.flatMap((route) => {
    const devLines = Map.groupBy(route.dev, (line) => devLabels[line])
    const testLines = Map.groupBy(route.test, (line) => testLabels[line])
    const own: Route[] = []
    for (const [category, test] of testLines) {
      if (category === null) continue
      const dev = devLines.get(category) ?? []
      const reason = shortfall(
        training.get(category)?.length ?? 0,
        dev.length,
        genreRoutes.length > 1 ? route.genres : [],
      )
      if (reason) fallbacks.set(category, [...new Set([...(fallbacks.get(category) ?? []), reason])])
      else own.push({ genres: route.genres, within: route, category, dev, test })
    }
    const isRouted = (line: number) => own.some(({ category }) => category === testLabels[line])
    return [...own, { ...route, test: route.test.filter((line) => !isRouted(line)) }]
  })
  return { routes, fallbacks }
}
