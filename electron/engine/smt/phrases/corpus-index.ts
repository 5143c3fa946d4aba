import type { Bitext, WordAlignment } from '../token-lines.ts'
import type { TranslatorThreads } from '../translator-threads.ts'
import type { CorpusSide } from './corpus-side.ts'

/** Stands in for the whole phrase table: any phrase's translations can be extracted from it when they are needed. */
export interface CorpusIndex {
  source: CorpusSide
  target: CorpusSide
  alignment: WordAlignment
}

export async function indexCorpus(
  threads: TranslatorThreads,
  bitext: Bitext,
  alignment: WordAlignment,
): Promise<CorpusIndex> {
  const sides = (['source', 'target'] as const).map((side) => ({ bitext, alignment, side }))
  const [source, target] = await threads.map('indexSide', sides)
  return { source, target, alignment }
}
