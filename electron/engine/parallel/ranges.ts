export interface Range {
  first: number
  end: number
}

/** Cuts items into runs of at least `size`, but for the last. Item `i` is as large as `starts[i + 1] - starts[i]`. */
export function rangesOfSize(starts: Int32Array, size: number): Range[] {
  const ranges: Range[] = []
  for (let first = 0, end = 1; end < starts.length; end++) {
    if (starts[end] - starts[first] < size && end < starts.length - 1) continue
    ranges.push({ first, end })
    first = end
  }
  return ranges
}
