import { Random } from '../random.ts'

const BATCH = 1024

/** Random numbers by the hundred million: the sfc32 generator, run in batches so that its state stays in registers. */
export class Draws {
  private readonly state: Int32Array
  private readonly batch = new Uint32Array(BATCH)

  constructor(seed: number, stream = 0) {
    const random = new Random(seed, stream)
    this.state = Int32Array.from({ length: 4 }, () => random.bits())
  }

  /** Fills `into` with rows drawn with replacement from 0 to `count` - 1. */
  resample(into: Int32Array, count: number): void {
    const scale = count / 2 ** 32
    for (let start = 0; start < into.length; start += BATCH) {
      const size = Math.min(BATCH, into.length - start)
      const bits = this.next(size)
      for (let i = 0; i < size; i++) into[start + i] = bits[i] * scale
    }
  }

  /** Fills the places `from` to `until` - 1 with a random choice, in random order, of the items `from` to `to` - 1. */
  shuffleFront(items: Int32Array, from: number, until: number, to: number): void {
    for (let start = from; start < until; start += BATCH) {
      const end = Math.min(until, start + BATCH)
      const bits = this.next(end - start)
      for (let i = start; i < end; i++) {
        const other = i + ((bits[i - start] * 2 ** -32 * (to - i)) | 0)
        const item = items[other]
        items[other] = items[i]
        items[i] = item
      }
    }
  }

  /** `count` numbers of 32 bits, up to 1,024, valid until the next call. */
  next(count: number): Uint32Array {
    const { state, batch } = this
    let a = state[0]
    let b = state[1]
    let c = state[2]
    let counter = state[3]
    for (let i = 0; i < count; i++) {
      const bits = (a + b + counter) | 0
      counter = (counter + 1) | 0
      a = b ^ (b >>> 9)
      b = (c + (c << 3)) | 0
      c = (((c << 21) | (c >>> 11)) + bits) | 0
      batch[i] = bits
    }
    state[0] = a
    state[1] = b
    state[2] = c
    state[3] = counter
    return batch
  }
}
