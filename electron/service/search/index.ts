import { Threads } from '#engine/parallel/threads.ts'
import type { Handlers } from '#shared/api/declare.ts'
import { searchCalls } from '#shared/api/search.ts'
import type { Project } from '#store/project.ts'
import type * as tasks from './search.worker.ts'

let searcher: Threads<typeof tasks> | undefined

/** Searches run on a thread of their own, so that no edit waits for one. */
function onSearchThread(name: keyof typeof searchCalls) {
  return ({ path }: Project, input: never) => {
    searcher ??= new Threads(new URL('./search.worker.ts', import.meta.url), 1)
    return searcher.run('answer', { path, name, input })
  }
}

export const searchHandlers = Object.fromEntries(
  Object.keys(searchCalls).map((name) => [name, onSearchThread(name as keyof typeof searchCalls)]),
) as Handlers<typeof searchCalls, Project>
