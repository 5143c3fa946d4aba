import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Seeded random numbers. Work that threads share takes one stream per piece, so that the seed alone decides. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>

  constructor(seed: number, stream = 0) {
    this.generator = xoroshiro128plus(Math.imul(seed, 0x9e3779b1) ^ Math.imul(stream + 1, 0x85ebca6b))
    // The first draws of neighbouring seeds resemble each other.
    for (let i = 0; i < 12; i++) this.generator.next()
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    return this.generator.next()
  }

  /** Uniform in [0, 1). */
  float(): number {
    return (this.generator.next() >>> 0) / 2 ** 32
  }

  /** Uniform among 0 to `count` - 1. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1)
  }

  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1)
      const item = items[i]
      items[i] = items[j]
      items[j] = item
    }
    return items
  }
}
