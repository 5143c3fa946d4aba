interface ArrayType<Array> {
  new (buffer: SharedArrayBuffer): Array
  BYTES_PER_ELEMENT: number
}

/** A zeroed typed array that reaches other threads without being copied. */
export function sharedArray<Array>(Type: ArrayType<Array>, length: number): Array {
  return new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT))
}

export function sharedCopy<Array extends { set(values: ArrayLike<number>): void }>(
  Type: ArrayType<Array>,
  values: ArrayLike<number>,
): Array {
  const copy = sharedArray(Type, values.length)
  copy.set(values)
  return copy
}
