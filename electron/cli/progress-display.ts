import { formatDuration, formatPercent } from '#shared/format.ts'
import { secondsLeft, type Progress } from '#shared/progress.ts'

/** A job that ends sooner shows nothing, so that its result or its error stands alone. */
const QUIET_SECONDS = 1

/** Progress on standard error: one line that is rewritten in a terminal, and one line a stage elsewhere. */
export class ProgressDisplay {
  private readonly start = performance.now()
  private shownStage?: string

  show({ stage, detail, fraction }: Progress): void {
    const elapsed = (performance.now() - this.start) / 1000
    if (elapsed < QUIET_SECONDS) return
    const left = secondsLeft(elapsed, fraction)
    const notes = [detail, fraction && formatPercent(fraction), left && `${formatDuration(left)} left`]
    const line = [stage, ...notes.filter(Boolean)].join(' · ')
    if (process.stderr.isTTY) this.rewrite(line.slice(0, process.stderr.columns - 1))
    else if (stage !== this.shownStage) console.error(line)
    this.shownStage = stage
  }

  [Symbol.dispose](): void {
    if (process.stderr.isTTY) this.rewrite('')
  }

  private rewrite(line: string): void {
    process.stderr.cursorTo(0)
    process.stderr.write(line)
    process.stderr.clearLine(1)
  }
}
