import type { Cache } from '#shared/cache.ts'
import { digestOf } from '../../digest.ts'
import { alignPairs } from '../../smt/align/aligner.ts'
import type { AlignedPairs } from '../../smt/phrases/aligned-pairs.ts'
import type { CorpusIndex } from '../../smt/phrases/corpus-index.ts'
import type { Bitext, WordAlignment } from '../../smt/token-lines.ts'
import type { TranslatorThreads } from '../../smt/translator-threads.ts'
import type { TextSource } from '../text-source.ts'
import {
  type BaseModel,
  dropIndex,
  extendBaseModel,
  indexOf,
  trainBaseModel,
  type TrainingTools,
} from './base-model.ts'
import { TextCodec } from './text-codec.ts'

type Compute<Value> = () => Value | Promise<Value>

/** The base model and the dev set, with a memory of whatever was made from them, so that systems share that work. */
export class SharedModels {
  readonly text: TextSource
  readonly base: BaseModel
  readonly codec: TextCodec
  readonly threads: TranslatorThreads
  /** Changes with the training text and with the dev text, but not with any label. */
  readonly key: string
  /** The models that have not learnt from the dev set. That is this object itself, unless `withDevText` made it. */
  readonly original: SharedModels
  private readonly cache: Pick<Cache, 'remember'>
  private extended?: Promise<SharedModels>
  private readonly known = new Map<string, Promise<unknown>>()

  static async train(text: TextSource, tools: TrainingTools): Promise<SharedModels> {
    return new SharedModels(text, await trainBaseModel(text, tools), tools.threads, tools.cache)
  }

  private constructor(
    text: TextSource,
    base: BaseModel,
    threads: TranslatorThreads,
    cache: SharedModels['cache'],
    original?: SharedModels,
  ) {
    this.text = text
    this.base = base
    this.cache = cache
    this.threads = threads
    this.original = original ?? this
    this.codec = original?.codec ?? new TextCodec({ source: base.prepared.source, target: base.target }, text.dev)
    const dev = text.dev.map(({ document, source, references }) => [document, source, references])
    this.key = digestOf([base.key, text.keepsCopies, dev])
  }

  /** The training text as word ids. */
  get bitext(): Bitext {
    return this.base.prepared.bitext
  }

  get devBitext(): Bitext {
    return { source: this.codec.dev.text.lines, target: this.codec.dev.references[0] }
  }

  index(): Promise<CorpusIndex> {
    return indexOf(this.base)
  }

  /** Computes a value at most once, and keeps it in memory. A failure is not kept, since its cause may pass. */
  once<Value>(key: unknown[], compute: Compute<Value>): Promise<Value> {
    const name = JSON.stringify(key)
    if (!this.known.has(name)) {
      const value = (async () => compute())()
      this.known.set(name, value)
      value.catch(() => this.known.delete(name))
    }
    return this.known.get(name) as Promise<Value>
  }

  /** Also keeps the value in the cache, for as long as the training text stays the same. */
  fromTraining<Value>(key: unknown[], compute: Compute<Value>): Promise<Value> {
    return this.once(key, () => this.cache.remember([this.base.key, key], compute))
  }

  /** Also keeps the value in the cache, for as long as the training text and the dev text stay the same. */
  fromDev<Value>(key: unknown[], compute: Compute<Value>): Promise<Value> {
    return this.once(key, () => this.cached(key, compute))
  }

  /** Does the same as `fromDev` for a value that is too large to stay in memory. */
  cached<Value>(key: unknown[], compute: Compute<Value>): Promise<Value> {
    return this.cache.remember([this.key, key], compute)
  }

  /** These models with the dev pairs added to their training text. They are quick to make and large, so none is cached. */
  withDevText(): Promise<SharedModels> {
    const { text, base, devBitext, threads } = this
    return (this.extended ??= this.devAlignment().then(async (alignment) => {
      const extended = await extendBaseModel(base, devBitext, alignment, threads)
      return new SharedModels(text, extended, threads, { remember: async (_, compute) => compute() }, this)
    }))
  }

  /** Lets go of all that can be read from the cache or made again. */
  forget(): void {
    this.known.clear()
    this.base.languageModels.drop()
    dropIndex(this.base)
  }

  forgetDevText(): void {
    this.extended = undefined
  }

  devAlignment(): Promise<WordAlignment> {
    return this.fromDev(['dev alignment'], async () => alignPairs(await this.base.alignmentModel(), this.devBitext))
  }

  /** Gives the phrase pairs of the dev set that the training text has too. */
  knownDevPairs(): Promise<AlignedPairs> {
    return this.fromDev(['dev pairs'], async () => {
      const alignment = await this.devAlignment()
      const index = await this.index()
      dropIndex(this.base)
      return this.threads.run('findAlignedPairs', { index, bitext: this.devBitext, alignment })
    })
  }
}
