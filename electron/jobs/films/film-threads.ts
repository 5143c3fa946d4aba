import type * as tasks from '#engine/films/films.worker.ts'
import { threadCount, Threads } from '#engine/parallel/threads.ts'

export const filmThreads = (pieces: number): Threads<typeof tasks> =>
  new Threads(new URL('../../engine/films/films.worker.ts', import.meta.url), Math.min(pieces, threadCount()))
