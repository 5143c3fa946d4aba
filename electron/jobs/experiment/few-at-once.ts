/** Like `Promise.all` over a map, but takes the next item only when one of `limit` is done, which bounds memory. */
export async function fewAtOnce<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  limit: number,
  work: (item: Item, place: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  const queue = (async function* () {
    let place = 0
    for await (const item of items) yield { item, place: place++ }
  })()
  const lane = async () => {
    for await (const { item, place } of queue) results[place] = await work(item, place)
  }
  await Promise.all(Array.from({ length: limit }, lane))
  return results
}
