export interface ArrayType<Array> {
  new (buffer: SharedArrayBuffer, byteOffset: number, length: number): Array
  BYTES_PER_ELEMENT: number
}

/** From this size on, an array gets pages of its own. */
const LARGE_BYTES = 1 << 17

/** Gives a zeroed typed array that reaches other threads without being copied. */
export function sharedArray<Array>(Type: ArrayType<Array>, length: number): Array {
  const bytes = length * Type.BYTES_PER_ELEMENT
  // V8 takes a growable buffer straight from the system and gives it back, where `malloc` would keep what was freed.
  const buffer = new SharedArrayBuffer(bytes, bytes >= LARGE_BYTES ? { maxByteLength: bytes } : undefined)
  return new Type(buffer, 0, length)
}

export function sharedCopy<Array extends { set(values: ArrayLike<number>): void }>(
  Type: ArrayType<Array>,
  values: ArrayLike<number>,
): Array {
  const copy = sharedArray(Type, values.length)
  copy.set(values)
  return copy
}
