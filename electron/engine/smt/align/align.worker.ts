import { withRoom } from '../../growing.ts'
import type { Bitext, WordAlignment } from '../token-lines.ts'
import { noJumpCounts } from './jumps.ts'
import { LinkList } from './link-list.ts'
import type { AlignmentModel, JumpCounts } from './model.ts'
import { PairAligner } from './pair-aligner.ts'
import { growDiagFinalAnd } from './symmetrize.ts'
import { skipReason } from './usable-pairs.ts'

export { guessLinks } from './first-guess.ts'

const FAINTEST_LINK = 0.02
const LINK_THRESHOLD = 0.4
const MODE: number = 0
const GROW = 0.1

export interface LinesTask {
  model: AlignmentModel
  bitext: Bitext
  /** The range of lines. */
  first: number
  end: number
}

/** The E step. A link counts as far as both directions agree on it (Liang, Taskar and Klein, 2006). */
export function countLinks({ model, bitext, first, end }: LinesTask): { links: Int32Array; jumps: JumpCounts } {
  const pair = new PairAligner(model)
  const links = new LinkList()
  const jumps = { source: noJumpCounts(), target: noJumpCounts() }
  for (let line = first; line < end; line++) {
    if (skipReason(bitext, line)) continue
    pair.align(bitext, line)
    pair.forward.countJumps(jumps.source)
    pair.reverse.countJumps(jumps.target)
    for (let at = 0; at < pair.reverse.linkCount; at++) {
      const link = pair.reverse.links[at]
      const agreed = pair.agreement(link)
      if (agreed >= FAINTEST_LINK) links.add(pair.source.stems[link >> 8], pair.target.stems[link & 255], agreed)
    }
  }
  return { links: links.toData(), jumps }
}

function likelyLinks(pair: PairAligner): number[] {
  const forward: number[] = []
  const reverse: number[] = []
  for (let at = pair.forward.linkCount - 1; at >= 0; at--) {
    const word = pair.forward.links[at] >> 8, state = pair.forward.links[at] & 255
    const link = (state << 8) | word
    const p = pair.forward.probability(word, state)
    if (MODE === 2 ? Math.sqrt(pair.agreement(link)) >= LINK_THRESHOLD : p >= LINK_THRESHOLD && (MODE === 0 || Math.sqrt(pair.agreement(link)) >= GROW)) forward.push(link)
  }
  if (MODE === 2) return forward.sort((a, b) => a - b)
  for (let at = pair.reverse.linkCount - 1; at >= 0; at--) {
    const link = pair.reverse.links[at]
    if (pair.reverse.probability(link >> 8, link & 255) >= LINK_THRESHOLD && (MODE === 0 || Math.sqrt(pair.agreement(link)) >= GROW)) reverse.push(link)
  }
  return growDiagFinalAnd(forward, reverse)
}

export function linkWords({ model, bitext, first, end }: LinesTask): WordAlignment {
  const pair = new PairAligner(model)
  const starts = new Int32Array(end - first + 1)
  let links = new Uint16Array(0)
  let count = 0
  for (let line = first; line < end; line++) {
    if (!skipReason(bitext, line)) {
      pair.align(bitext, line)
      const chosen = likelyLinks(pair)
      links = withRoom(links, count + chosen.length)
      for (const link of chosen) links[count++] = link
    }
    starts[line - first + 1] = count
  }
  return { links: links.slice(0, count), starts }
}
