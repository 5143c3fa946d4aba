/** Finds the subtitles' words in another text of the same dialogue. It shares no code with the aligner that it judges. */

const WIDEST_GAP = 40

function uniqueTriples(words) {
  const places = new Map()
  for (let i = 2; i < words.length; i++) {
    const triple = words.slice(i - 2, i + 1).join(' ')
    places.set(triple, places.has(triple) ? -1 : i - 1)
  }
  return places
}

/** The longest chain of pairs in which the second number rises as the first does. */
function risingChain(pairs) {
  const tails = []
  for (const pair of pairs) {
    const length = tails.findLastIndex((tail) => tail.pair[1] < pair[1]) + 1
    tails[length] = { pair, before: tails[length - 1] }
  }
  const chain = []
  for (let node = tails.at(-1); node; node = node.before) chain.push(node.pair)
  return chain.reverse()
}

function commonSubsequence(a, b) {
  const lengths = Array.from({ length: a.length + 1 }, () => new Array(b.length + 1).fill(0))
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i][j] = a[i] === b[j] ? lengths[i + 1][j + 1] + 1 : Math.max(lengths[i + 1][j], lengths[i][j + 1])
  const pairs = []
  for (let i = 0, j = 0; i < a.length && j < b.length;)
    if (a[i] === b[j]) pairs.push([i++, j++])
    else if (lengths[i + 1][j] >= lengths[i][j + 1]) i++
    else j++
  return pairs
}

/** From places in `words` to places in `others`: triples that each has once, and the common words between near ones. */
export function sameWords(words, others) {
  const theirs = uniqueTriples(others)
  const shared = [...uniqueTriples(words)].map(([triple, i]) => [i, theirs.get(triple) ?? -1])
  const anchors = risingChain(shared.filter(([i, j]) => i >= 0 && j >= 0))
  const places = new Map(anchors)
  anchors.slice(1).forEach(([iEnd, jEnd], k) => {
    const [i, j] = anchors[k]
    if (Math.max(iEnd - i, jEnd - j) > WIDEST_GAP) return
    for (const [di, dj] of commonSubsequence(words.slice(i + 1, iEnd), others.slice(j + 1, jEnd)))
      places.set(i + 1 + di, j + 1 + dj)
  })
  return places
}
