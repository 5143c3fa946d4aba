/** Counting, summing and picking among items. */

export const distinct = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)]

/** Counts how often each item occurs. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>()
  for (const item of items) addTo(counts, item, 1)
  return counts
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount)
}

/** Gives a key's value in a map. If the key has none yet, `make` gives one, which the map then keeps. */
export function getOrInsert<Key, Value>(
  map: { get(key: Key): Value | undefined; has(key: Key): boolean; set(key: Key, value: Value): unknown },
  key: Key,
  make: (key: Key) => NoInfer<Value>,
): Value {
  let value = map.get(key)
  if (value === undefined && !map.has(key)) map.set(key, (value = make(key)))
  return value!
}

/** Gives the first of the items that score highest. */
export function highest<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined
  let bestScore = -Infinity
  for (const item of items) {
    const itemScore = score(item)
    if (itemScore > bestScore) [best, bestScore] = [item, itemScore]
  }
  return best
}

export const commonest = <Item>(items: Iterable<Item>): Item | undefined =>
  highest(tally(items), ([, count]) => count)?.[0]

/** Gives the value that has this share of the values below it. It does not interpolate. */
export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 0.5))]

export const median = (values: number[]): number => quantile(values, 0.5)

export function sumOf<Item>(items: ArrayLike<Item>, value: (item: Item) => number): number {
  let total = 0
  for (let i = 0; i < items.length; i++) total += value(items[i])
  return total
}

export function sum(values: ArrayLike<number>): number {
  let total = 0
  for (let i = 0; i < values.length; i++) total += values[i]
  return total
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length

/** Gives the largest of some values that are not negative, or 0 if there are none. Unlike `Math.max`, it takes any number. */
export function maxOf<Item>(items: ArrayLike<Item>, value: (item: Item) => number): number {
  let most = 0
  for (let i = 0; i < items.length; i++) most = Math.max(most, value(items[i]))
  return most
}

/** Gives the share of the items that pass a test, which is 0 if there are none. */
export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / (items.length || 1)

/** Gives a share of some numbers, evenly spaced. */
export const evenShare = (all: Int32Array, share: number): Int32Array =>
  share >= 1 ? all : all.filter((_, i) => Math.floor((i + 1) * share) > Math.floor(i * share))

/** Keeps a value between two bounds. If they cross, as for an index into an empty list, the lower one wins. */
export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(highest, value))
