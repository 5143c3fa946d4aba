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

  constructor(module: URL, count = threadCount()) {
    this.count = count
    this.pool = new Piscina({ filename: module.href, minThreads: count, maxThreads: count })
  }

  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return this.pool.run(input, { name })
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
