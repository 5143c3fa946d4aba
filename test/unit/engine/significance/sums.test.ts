import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Draws } from '#engine/significance/draws.ts'
import { PackedRows, wordsFor } from '#engine/significance/packed-rows.ts'

test('packed rows sum as plain rows do, whatever the size of their numbers', () => {
  const cases = fc.record({
    width: fc.integer({ min: 1, max: 20 }),
    count: fc.integer({ min: 1, max: 400 }),
    scale: fc.constantFrom(0.25, 1, 100, 1023, 100_000),
    least: fc.constantFrom(-2, 2),
  })
  const property = fc.property(cases, ({ width, count, scale, least }) => {
    const draws = new Draws(count)
    const values = Float64Array.from(
      draws.fill(new Int32Array(width * count)),
      (bits) => scale * (least + ((bits >>> 0) % (3 - least))),
    )
    const naive = (rows) =>
      Array.from({ length: width }, (_, k) => rows.reduce((sum, row) => sum + values[row * width + k], 0))
    const packed = new PackedRows({ width, values })
    const rows = new Int32Array(count)
    draws.resample(rows, count)

    const picked = new Float64Array(width)
    packed.add(rows, 0, count, picked, 0)
    expect([...picked]).toEqual(naive(rows))

    const words = wordsFor(count)
    const subsets = draws.fill(new Int32Array(2 * words)).fill(-1, words)
    const sums = new Float64Array(2 * width)
    packed.addSubsets(rows, subsets, sums)
    expect([...sums]).toEqual([...naive(rows.filter((_, i) => (subsets[i >> 5] >>> (i & 31)) & 1)), ...naive(rows)])
  })
  fc.assert(property, { seed: 1 })
})

test('every subset of a size is equally likely', () => {
  const draws = new Draws(1)
  const counts = new Map()
  const subset = new Int32Array(1)
  for (let trial = 0; trial < 35_000; trial++) {
    const pool = Int32Array.of(0x80402a11)
    draws.takeSubset(pool, 7, 3, subset, 0)
    if ((pool[0] ^ subset[0]) === (0x80402a11 | 0)) counts.set(subset[0], (counts.get(subset[0]) ?? 0) + 1)
  }
  expect(counts.size).toBe(35)
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(4 * Math.sqrt(1000))
})
