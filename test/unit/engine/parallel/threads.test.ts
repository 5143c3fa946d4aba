import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { Threads } from '#engine/parallel/threads.ts'
import { scratchFile } from '../../../support/scratch.ts'

const threadsOf = (source) => new Threads(pathToFileURL(scratchFile('test.worker.mjs', source)), 1)

test('a module that cannot load fails every call', async () => {
  await using threads = threadsOf(`throw new Error('cannot load')`)
  for (let call = 0; call < 3; call++) await expect(threads.map('work', [1, 2, 3])).rejects.toThrow('cannot load')
})

test('a thread that dies fails its task, and is replaced', async () => {
  await using threads = threadsOf('export const double = (number) => (number ? 2 * number : process.exit(1))')
  await expect(threads.run('double', 0)).rejects.toThrow('exited')
  expect(await threads.map('double', [1, 2])).toEqual([2, 4])
})
