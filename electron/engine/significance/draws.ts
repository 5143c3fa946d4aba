import { countBits } from '../bits.ts'
import { Random } from '../random.ts'

const BATCH = 1024
/** The binary digits to which a row's chance of being in a subset is rounded at first. */
const DIGITS = 6

/** Random numbers by the hundred million: the sfc32 generator, run in batches so that its state stays in registers. */
export class Draws {
  private readonly state: Int32Array
  private readonly batch = new Int32Array(BATCH)
  private used = BATCH

  constructor(seed: number, stream = 0) {
    const random = new Random(seed, stream)
    this.state = Int32Array.from({ length: 4 }, () => random.bits())
  }

  fill(into: Int32Array): Int32Array {
    const { state } = this
    let a = state[0]
    let b = state[1]
    let c = state[2]
    let counter = state[3]
    for (let i = 0; i < into.length; i++) {
      const bits = (a + b + counter) | 0
      counter = (counter + 1) | 0
      a = b ^ (b >>> 9)
      b = (c + (c << 3)) | 0
      c = (((c << 21) | (c >>> 11)) + bits) | 0
      into[i] = bits
    }
    state[0] = a
    state[1] = b
    state[2] = c
    state[3] = counter
    return into
  }

  /** `count` numbers of 32 bits, up to 1,024, valid until the next draw. */
  next(count: number): Int32Array {
    this.used = BATCH
    return this.fill(this.batch.subarray(0, count))
  }

  /** Fills `into` with numbers from 0 to `count` - 1. */
  resample(into: Int32Array, count: number): void {
    this.fill(into)
    for (let i = 0; i < into.length; i++) into[i] = below(count, into[i])
  }

  /** Moves a random choice of `count` items, in random order, to the front. */
  shuffleFront(items: Int32Array, count: number): void {
    const { batch } = this
    for (let start = 0; start < count; start += BATCH) {
      const end = Math.min(count, start + BATCH)
      for (let i = start, at = this.take(end - start); i < end; i++, at++) {
        const other = i + below(items.length - i, batch[at])
        const item = items[other]
        items[other] = items[i]
        items[i] = item
      }
    }
  }

  /**
   * Moves a random choice of `count` of the `size` set bits of `pool` to the words of `into` from `offset`. Every bit is
   * first taken with about the right chance, 32 at a time; then random bits are added or dropped until the count is
   * right. Neither step favours any bit, so all subsets are equally likely.
   */
  takeSubset(pool: Int32Array, size: number, count: number, into: Int32Array, offset: number): void {
    const { batch } = this
    const chance = Math.min(2 ** DIGITS - 1, Math.floor((2 ** DIGITS * count) / size))
    const digit = (place: number) => -((chance >> place) & 1)
    const [d0, d1, d2, d3, d4, d5] = [digit(0), digit(1), digit(2), digit(3), digit(4), digit(5)]
    let taken = 0
    for (let word = 0; word < pool.length; word++) {
      const at = this.take(DIGITS)
      const low = halfway(halfway(batch[at] & d0, batch[at + 1], d1), batch[at + 2], d2)
      const bits = halfway(halfway(halfway(low, batch[at + 3], d3), batch[at + 4], d4), batch[at + 5], d5) & pool[word]
      into[offset + word] = bits
      pool[word] ^= bits
      taken += countBits(bits)
    }
    while (taken !== count) {
      const place = below(32 * pool.length, batch[this.take(1)])
      const word = place >> 5
      const bit = (taken < count ? pool[word] : into[offset + word]) & (1 << (place & 31))
      pool[word] ^= bit
      into[offset + word] ^= bit
      taken += (bit >>> (place & 31)) * (taken < count ? 1 : -1)
    }
  }

  /** Where `count` unused numbers start in the batch. */
  private take(count: number): number {
    if (this.used + count > BATCH) {
      this.fill(this.batch)
      this.used = 0
    }
    return (this.used += count) - count
  }
}

/** Takes each bit's chance of being set halfway to 1 where `digit` is all ones, and halfway to 0 where it is 0. */
const halfway = (bits: number, random: number, digit: number): number => (bits & random) | ((bits | random) & digit)

const below = (count: number, bits: number): number => ((bits >>> 0) * 2 ** -32 * count) | 0
