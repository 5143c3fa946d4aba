import type { Direction } from '#shared/corpus.ts'
import { describeError } from '#shared/errors.ts'
import type { FilmPlan } from '#shared/films.ts'
import { buildFilm } from './build-film.ts'
import type { FilmDocument } from './film-document.ts'

export { inspectFile } from './folder/inspect.ts'

export type Built = { documents: FilmDocument[] } | { failure: string }

/** One unreadable film among many must not stop the others. */
export async function tryFilm({ plan, direction }: { plan: FilmPlan; direction: Direction }): Promise<Built> {
  try {
    return { documents: await buildFilm(plan, direction) }
  } catch (error) {
    return { failure: describeError(error) }
  }
}
