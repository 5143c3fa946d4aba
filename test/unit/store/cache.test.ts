import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DiskCache } from '#store/cache/disk-cache.ts'
import { scratchFile, scratchPath } from '../../support/scratch.ts'

const model = {
  words: ['a'],
  floor: -Infinity,
  parts: [{ ids: Int32Array.of(1, 2, 3).subarray(1) }, Float32Array.of(0.5)],
}

test('a value comes back whole, in shared memory, for an equal key only', async () => {
  const cache = new DiskCache('a.tritext', scratchPath('cache'))
  await cache.remember(['model', Int32Array.of(7)], () => model)
  const again = await cache.remember(['model', Int32Array.of(7)], () => 'computed')
  expect(again).toEqual(model)
  expect(again.parts[1].buffer).toBeInstanceOf(SharedArrayBuffer)
  expect(await cache.remember(['model', Int32Array.of(8)], () => 'computed')).toBe('computed')
})

test('an entry damaged at any byte, or cut short there, is computed again', async () => {
  const folder = scratchPath('cache')
  const cache = new DiskCache('a.tritext', folder)
  await cache.remember(['model'], () => model)
  const path = join(folder, readdirSync(folder)[0])
  const whole = readFileSync(path)
  for (let at = 0; at < whole.length; at += 5)
    for (const damaged of [whole.subarray(0, at), whole.map((byte, i) => (i === at ? byte ^ 1 : byte))]) {
      writeFileSync(path, damaged)
      expect(await cache.remember(['model'], () => 'computed')).toBe('computed')
    }
})

test('a cache that cannot be written only costs time', async () => {
  expect(await new DiskCache('a.tritext', scratchFile('not-a-folder', '')).remember(['key'], () => 42)).toBe(42)
})
