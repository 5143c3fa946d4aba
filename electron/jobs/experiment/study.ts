import { alignPairs } from '#engine/smt/align/aligner.ts'
import { type AlignedPairs, alignedPairs } from '#engine/smt/phrases/aligned-pairs.ts'
import { extractPhrases } from '#engine/smt/phrases/extract-phrases.ts'
import type { PhraseTable } from '#engine/smt/phrases/phrase-table.ts'
import type { Bitext, TokenLines, WordAlignment } from '#engine/smt/token-lines.ts'
import type { ReportFraction } from '#shared/progress.ts'
import { digestOf, type HeldOutSegment } from './corpus.ts'
import type { Model } from './model.ts'
import { Wording } from './wording.ts'

/** A model with the dev set: all that systems are made from. No test reference is within its reach. */
export class Study {
  readonly model: Model
  readonly dev: HeldOutSegment[]
  readonly wording: Wording
  /** Changes with the model and with the dev text, but with no label. */
  readonly key: string
  private readonly known = new Map<string, Promise<unknown>>()

  constructor(model: Model) {
    this.model = model
    this.dev = this.withoutCopies(model.corpus.heldOut('dev'))
    this.wording = new Wording({ source: model.prepared.source, target: model.target }, this.dev)
    this.key = digestOf([
      model.key,
      model.keepCopies,
      this.dev.map(({ piece, source, references }) => [piece, source, references]),
    ])
  }

  /** Of a list with an item for each dev segment, those of the segments that copy no test text. */
  withoutCopies<Item>(items: Item[]): Item[] {
    const copied = new Set(this.model.copiedDev)
    return items.filter((_, line) => !copied.has(line))
  }

  /** Computed once in this job. */
  once<Value>(key: unknown[], compute: () => Value | Promise<Value>): Promise<Value> {
    const name = JSON.stringify(key)
    if (!this.known.has(name)) this.known.set(name, (async () => compute())())
    return this.known.get(name) as Promise<Value>
  }

  /** Kept in the cache too, for as long as the training text stays. */
  fromTraining<Value>(key: unknown[], compute: () => Value | Promise<Value>): Promise<Value> {
    return this.once(key, () => this.model.cache.remember([this.model.key, key], compute))
  }

  /** Kept in the cache, for as long as the training and the dev text stay. */
  remember<Value>(key: unknown[], compute: () => Value | Promise<Value>): Promise<Value> {
    return this.model.cache.remember([this.key, key], compute)
  }

  get devBitext(): Bitext {
    return { source: this.wording.dev.text.lines, target: this.wording.dev.references[0] }
  }

  devAlignment(): Promise<WordAlignment> {
    return this.once(['dev alignment'], () =>
      this.remember(['dev alignment'], () => alignPairs(this.model.aligner.model, this.devBitext)),
    )
  }

  devPairs(): Promise<AlignedPairs> {
    const { threads, index } = this.model
    return this.once(['dev pairs'], () =>
      this.remember(['dev pairs'], async () => alignedPairs(threads, index, this.devBitext, await this.devAlignment())),
    )
  }

  phraseTable(texts: TokenLines[], report?: ReportFraction): Promise<PhraseTable> {
    const { cache, threads, index, training } = this.model
    return cache.remember(['phrases', training.digest, texts], () => extractPhrases(threads, index, texts, report))
  }
}
