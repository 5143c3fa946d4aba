/** Which dev segments stand for which test segments. */
import type { ExperimentSettings } from '#shared/api/experiments.ts'
import type { Tuning } from '#shared/experiments.ts'
import { genreKey } from './split.ts'

/** A genre with fewer dev segments is tuned on all of them. */
export const FEWEST_DEV_SEGMENTS = 50

/** Each route has weights of its own, and its own adapted models. */
export interface Route {
  /** The test genres that it serves; null stands for text without a genre. */
  genres: (string | null)[]
  /** The one category of a variable that it serves, and the route of the genres as a whole. */
  category?: string
  within?: Route
  /** Its dev segments are of other genres, so they can set weights but do not show what to adapt to. */
  isUnmatched?: boolean
  /** Places among the dev and the test segments. */
  dev: number[]
  test: number[]
}

type Labelled = { genre: string | null }[]

const linesByGenre = (segments: Labelled) => Map.groupBy(segments.keys(), (line) => genreKey(segments[line].genre))

export function routeGenres(
  dev: Labelled,
  test: Labelled,
  tune: ExperimentSettings['tune'],
): { routes: Route[]; tunings: Tuning[] } {
  const devLines = linesByGenre(dev)
  const pool: Route = { genres: [], dev: [...dev.keys()], test: [] }
  const unmatched: Route = { ...pool, genres: [], isUnmatched: true }
  const hasGenres = dev.some(({ genre }) => genre !== null)
  const routes: Route[] = []
  const tunings = [...linesByGenre(test)].map(([key, lines]) => {
    const { genre } = test[lines[0]]
    const own = devLines.get(key) ?? []
    const pooled = tune === 'pooled' || own.length < Math.min(FEWEST_DEV_SEGMENTS, dev.length)
    const shared = hasGenres && own.length < Math.min(FEWEST_DEV_SEGMENTS, dev.length / 2) ? unmatched : pool
    const route = pooled || own.length === dev.length ? shared : { genres: [], dev: own, test: [] }
    if (!routes.includes(route)) routes.push(route)
    route.genres.push(genre)
    route.test = route.test.concat(lines)
    return { genre, devSegments: route.dev.length, testSegments: lines.length, pooled }
  })
  return { routes, tunings }
}
