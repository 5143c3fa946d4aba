import type { CorpusSet } from '#shared/corpus.ts'
import { type Aspect, type Stamp, WHOLE_PROJECT } from '#shared/results.ts'
import { haveChanged, readStamps } from '#store/stamps.ts'
import type { JobContext } from '../context.ts'

class InputsChanged extends Error {}

/**
 * Some sets as they stood at one moment, without holding a lock. Whatever is derived from them is cached under the stamps
 * that it depends on, so after a correction only that variable is read and tested again.
 */
export class Snapshot {
  readonly context: JobContext
  readonly sets: CorpusSet[]
  private readonly stamps = new Map<Aspect, Stamp[]>()

  private constructor(context: JobContext, sets: CorpusSet[]) {
    this.context = context
    this.sets = sets
  }

  /** Starts over if an edit changes something between two reads that must agree. */
  static async of<Value>(
    context: JobContext,
    sets: CorpusSet[],
    work: (snapshot: Snapshot) => Promise<Value>,
  ): Promise<Value> {
    try {
      return await work(new Snapshot(context, sets))
    } catch (error) {
      if (error instanceof InputsChanged) return Snapshot.of(context, sets, work)
      throw error
    }
  }

  /** Everything that was used so far, to save with the result. */
  get inputs(): Stamp[] {
    return [...this.stamps.values()].flat()
  }

  /** Reads from the store. Everything depends on the texts. */
  read<Value>(aspects: Aspect[], read: () => Value): Value {
    const { project } = this.context
    return project.read(() => {
      if (haveChanged(project, this.stampsOf(aspects))) throw new InputsChanged()
      return read()
    })
  }

  /** One of the store's columns, over all the sets. */
  column<Value>(aspects: Aspect[], column: (setId: number) => Value[]): Value[] {
    return this.read(aspects, () => ([] as Value[]).concat(...this.sets.map(({ id }) => column(id))))
  }

  remember<Value>(key: unknown[], aspects: Aspect[], compute: () => Value | Promise<Value>): Promise<Value> {
    return this.context.cache.remember(['analysis', key, this.stampsOf(aspects)], compute)
  }

  stampsOf(aspects: Aspect[]): Stamp[] {
    return ['text' as const, ...aspects].flatMap((aspect) => {
      const setIds = aspect.startsWith('table:') ? [WHOLE_PROJECT] : this.sets.map(({ id }) => id)
      const dependencies = setIds.map((setId) => ({ setId, aspect }))
      if (!this.stamps.has(aspect)) this.stamps.set(aspect, readStamps(this.context.project, dependencies))
      return this.stamps.get(aspect)!
    })
  }
}
