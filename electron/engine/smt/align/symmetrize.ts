import { MAX_ALIGNED_LENGTH } from '../token-lines.ts'

const FORWARD = 1
const REVERSE = 2
const CHOSEN = 4
/** Steps to the neighbours of a link, the diagonal ones last. */
const neighbours = [-256, -1, 256, 1, -257, -255, 255, 257]

/** Marks by link. Position 255 is never used, so a step over a sentence's edge finds nothing. */
const grid = new Uint8Array(1 << 16)
const sourceLinked = new Uint8Array(MAX_ALIGNED_LENGTH)
const targetLinked = new Uint8Array(MAX_ALIGNED_LENGTH)

/**
 * Koehn's symmetrisation: start from the links that both directions have, grow into neighbouring links of either that
 * cover a new word, then add those of either that cover two new words. Links are `source << 8 | target`.
 */
export function growDiagFinalAnd(forward: number[], reverse: number[]): number[] {
  const chosen: number[] = []
  const newWords = (link: number): number => 2 - sourceLinked[link >> 8] - targetLinked[link & 255]
  const choose = (link: number): void => {
    chosen.push(link)
    grid[link] = CHOSEN
    sourceLinked[link >> 8] = targetLinked[link & 255] = 1
  }

  for (const link of forward) grid[link] = FORWARD
  for (const link of reverse) {
    if (grid[link] === FORWARD) choose(link)
    else grid[link] = REVERSE
  }
  // The loop also reaches the links that it adds.
  for (let at = 0; at < chosen.length; at++) {
    for (const step of neighbours) {
      const link = (chosen[at] + step) & 0xffff
      if (grid[link] & (FORWARD | REVERSE) && newWords(link) > 0) choose(link)
    }
  }
  for (const links of [forward, reverse]) {
    for (const link of links) {
      if (newWords(link) === 2) choose(link)
      grid[link] = 0
    }
  }

  for (const link of chosen) sourceLinked[link >> 8] = targetLinked[link & 255] = 0
  return chosen.sort((a, b) => a - b)
}
