import type { MetricName } from '#shared/scores.ts'
import type { ScoreSettings } from '../metrics/metric.ts'
import { stackRows, type Statistics } from '../metrics/statistics.ts'
import { threadCount, Threads } from '../parallel/threads.ts'
import * as tasks from './tests.worker.ts'

type Tasks = typeof tasks

/** Below this many segments, over all systems, the work is done sooner than threads would start. */
const WORTH_THREADS = 12_000

/** Runs counts and tests, on threads if there is enough to do. The results are the same either way. */
export class TestRunner {
  private readonly parallel: boolean
  private threads?: Threads<Tasks>

  constructor(segments: number) {
    this.parallel = segments >= WORTH_THREADS && threadCount() > 1
  }

  /** Threads take a moment to start, which can pass while the caller reads its data. */
  start(): void {
    if (this.parallel) this.threads ??= new Threads<Tasks>(new URL('./tests.worker.ts', import.meta.url))
  }

  async run<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]): Promise<ReturnType<Tasks[Name]>> {
    this.start()
    return (this.threads?.run(name, input) ?? tasks[name](input as never)) as ReturnType<Tasks[Name]>
  }

  async count(
    metric: MetricName,
    outputs: string[],
    references: string[][],
    settings: ScoreSettings,
  ): Promise<Statistics> {
    // Few and large, so that the threads stay busy while the caller reads on.
    const size = Math.max(4000, Math.ceil(outputs.length / (2 * threadCount())))
    const parts = Array.from({ length: Math.ceil(outputs.length / size) || 1 }, (_, part) => {
      const range = [part * size, (part + 1) * size]
      return this.run('count', {
        ...settings,
        metric,
        outputs: outputs.slice(...range),
        references: references.slice(...range),
      })
    })
    return stackRows(await Promise.all(parts))
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.threads?.[Symbol.asyncDispose]()
  }
}
