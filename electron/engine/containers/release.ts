import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** Frees unshared arrays at once. The garbage collector may leave gigabytes of them lying, above all in an idle thread. */
export function release(...arrays: ArrayBufferView[]): void {
  for (const { buffer } of arrays) if (buffer instanceof ArrayBuffer && !buffer.detached) buffer.transfer(0)
}

let latestWork: object[] = []
const emptiedWork: object[] = []

/**
 * A forced collection that finds no object of some shape throws away all the compiled code that knows the shape, and
 * the decoder then needs half a second to warm up again. So a task's objects outlive the collection, without their arrays.
 * They must be a worker's own copies, since the collection empties them.
 */
export function keepShapesOf(...objects: object[]): void {
  latestWork = objects
}

function emptyArrays(object: object, seen: Set<object>): void {
  if (seen.has(object)) return
  seen.add(object)
  for (const [key, value] of Object.entries(object)) {
    if (ArrayBuffer.isView(value)) Reflect.set(object, key, Reflect.construct(value.constructor, [0]))
    else if (typeof value === 'object' && value !== null) emptyArrays(value, seen)
  }
}

let collect: (() => void) | undefined

/**
 * Runs this thread's garbage collector. Shared memory is freed only once every thread that has seen it has collected, and
 * the collector does not count that memory, so by itself it sees no reason to run.
 */
export function collectGarbage(): void {
  emptyArrays(latestWork, new Set())
  emptiedWork.push(...latestWork.splice(0))
  setFlagsFromString('--expose-gc')
  ;(collect ??= runInNewContext('gc'))()
}
