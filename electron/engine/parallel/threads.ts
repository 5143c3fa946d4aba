import { availableParallelism } from 'node:os'
import { Piscina } from 'piscina'

/** Every core, unless `TRITEXT_THREADS` says otherwise. */
export const threadCount = (): number => Number(process.env.TRITEXT_THREADS) || availableParallelism()

type Task = (input: never) => unknown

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
  private readonly pool: Piscina
  private failure?: Error

  constructor(module: URL, count = threadCount()) {
    this.count = count
    this.pool = new Piscina({ filename: module.href, minThreads: count, maxThreads: count })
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
