import type { Language } from '#shared/corpus.ts'
import { withRoom } from '../../growing.ts'
import { Threads } from '../../parallel/threads.ts'
import { Vocabulary, wordsOf } from '../../text/vocabulary.ts'
import type * as tasks from './scan.worker.ts'

const LARGEST_SAMPLE = 20_000

/** One side of a corpus as ids of tokens, spelt as they were written. It stays in blocks until its size is known. */
export class ScannedText {
  readonly spellings = new Vocabulary()
  readonly blocks: { tokens: Int32Array; starts: Int32Array }[] = []
  /** How often each spelling occurs. */
  counts = new Int32Array(0)
  lineCount = 0
  /** Every `stride`th line. */
  sample: string[] = []
  private stride = 1

  append(texts: string[], { spellings, tokens, starts }: tasks.ScannedBlock): void {
    const ids = Int32Array.from(wordsOf(spellings), (spelling) => this.spellings.add(spelling))
    const counts = (this.counts = withRoom(this.counts, this.spellings.size))
    for (let at = 0; at < tokens.length; at++) counts[(tokens[at] = ids[tokens[at]])]++
    this.blocks.push({ tokens, starts })

    for (const text of texts) {
      if (this.lineCount++ % this.stride !== 0 || this.sample.push(text) < LARGEST_SAMPLE) continue
      this.sample = this.sample.filter((_, index) => index % 2 === 0)
      this.stride *= 2
    }
  }
}

/** Scans the sides of each block on all threads, reading no further ahead than keeps them busy. */
export async function scanSides(languages: Language[], blocks: Iterable<string[][]>): Promise<ScannedText[]> {
  await using threads = new Threads<typeof tasks>(new URL('./scan.worker.ts', import.meta.url))
  const sides = languages.map(() => new ScannedText())
  const pending: { side: number; texts: string[]; scanned: Promise<tasks.ScannedBlock> }[] = []
  const appendUntil = async (left: number): Promise<void> => {
    for (const { side, texts, scanned } of pending.splice(0, Math.max(0, pending.length - left)))
      sides[side].append(texts, await scanned)
  }
  for (const block of blocks) {
    block.forEach((texts, side) => {
      const scanned = threads.run('scanBlock', { language: languages[side], texts })
      // If reading fails, the pool closes under these tasks, and that must not hide the cause.
      scanned.catch(() => {})
      pending.push({ side, texts, scanned })
    })
    await appendUntil(2 * threads.count)
  }
  await appendUntil(0)
  return sides
}
