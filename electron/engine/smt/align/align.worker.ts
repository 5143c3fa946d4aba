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
const AG = 0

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
    pair.countJumps(jumps)
    const { sourceLength, targetLength } = pair
    for (let source = 0; source < sourceLength; source++) {
      for (let target = 0; target < targetLength; target++) {
        const reverse = pair.reverseProbability(source, target)
        if (reverse < FAINTEST_LINK && !AG) continue
        let agreed = reverse * pair.forwardProbability(source, target)
        if (AG) agreed = Math.sqrt(agreed)
        if (agreed >= FAINTEST_LINK) links.add(pair.sourceStems[source], pair.targetStems[target], agreed)
      }
    }
  }
  return { links: links.toData(), jumps }
}

function likelyLinks(pair: PairAligner): number[] {
  const forward: number[] = []
  const reverse: number[] = []
  if (MODE) {
    for (let source = 0; source < pair.sourceLength; source++)
      for (let target = 0; target < pair.targetLength; target++) {
        const f = pair.forwardProbability(source, target),
          r = pair.reverseProbability(source, target)
        if ((MODE === 1 ? (f + r) / 2 : Math.sqrt(f * r)) >= LINK_THRESHOLD) forward.push((source << 8) | target)
      }
    return forward
  }
  for (let target = 0; target < pair.targetLength; target++)
    if (pair.forward.bestProbability[target] >= LINK_THRESHOLD)
      forward.push((pair.forward.bestState[target] << 8) | target)
  for (let source = 0; source < pair.sourceLength; source++)
    if (pair.reverse.bestProbability[source] >= LINK_THRESHOLD)
      reverse.push((source << 8) | pair.reverse.bestState[source])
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
