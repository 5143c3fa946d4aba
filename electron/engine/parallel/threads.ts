import { createRequire } from 'node:module'
import { availableParallelism } from 'node:os'
import type * as Pools from 'piscina'

const require = createRequire(import.meta.url)

/** Gives one thread for each core, unless `TRITEXT_THREADS` says otherwise. */
export const threadCount = (): number => Number(process.env.TRITEXT_THREADS) || availableParallelism()

/** Left to itself, V8 gives each busy thread 200 MB for its newest objects, and is no faster for it. */
const resourceLimits = { maxYoungGenerationSizeMb: 24 }

export type Task = (input: never) => unknown

/**
 * Runs the exported functions of a `*.worker.ts` module on a pool of threads:
 *
 *     await using threads = new Threads<typeof tasks>(new URL('./align.worker.ts', import.meta.url))
 *     await threads.map('countLinks', blocks)
 *
 * The bundler finds the module by that exact form of URL.
 */
export class Threads<Tasks extends { [Name in keyof Tasks]: Task }> {
  readonly count: number
  private readonly pool: Pools.Piscina
  private failure?: Error

  constructor(module: URL, count = threadCount()) {
    this.count = count
    // The package is slow to load, and small jobs start no threads.
    const { Piscina }: typeof Pools = require('piscina')
    this.pool = new Piscina({ filename: module.href, minThreads: count, maxThreads: count, resourceLimits })
    // A thread failed outside any task, as when its module cannot load. The pool would keep the tasks waiting for ever.
    this.pool.on('error', (error: Error) => {
      if (this.failure) return
      this.failure = error
      void this.pool.destroy()
    })
  }

  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    if (this.failure) return Promise.reject(this.failure)
    return this.pool.run(input, { name }).catch((error) => Promise.reject(this.failure ?? error))
  }

  /** Results come in the order of the inputs, whichever thread finishes first. */
  map<Name extends keyof Tasks & string>(
    name: Name,
    inputs: Parameters<Tasks[Name]>[0][],
    report?: (fraction: number) => void,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>[]> {
    let done = 0
    const runOne = async (input: Parameters<Tasks[Name]>[0]): Promise<Awaited<ReturnType<Tasks[Name]>>> => {
      const output = await this.run(name, input)
      report?.(++done / inputs.length)
      return output
    }
    return Promise.all(inputs.map(runOne))
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.pool.destroy()
  }
}
