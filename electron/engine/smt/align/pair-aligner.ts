import { MAX_ALIGNED_LENGTH, UNKNOWN_WORD, type Bitext, type TokenLines } from '../token-lines.ts'
import { Hmm } from './hmm.ts'
import type { AlignmentModel, JumpCounts } from './model.ts'
import { hashStem } from './translation-table.ts'

/** Stems that are spelt the same count as linked this many times more. */
const TWIN_WEIGHT = 1

function loadStems({ tokens, starts }: TokenLines, line: number, stemOf: Int32Array, stems: Int32Array): number {
  const start = starts[line]
  const length = starts[line + 1] - start
  for (let at = 0; at < length; at++) {
    const word = tokens[start + at]
    stems[at] = word < stemOf.length ? stemOf[word] : UNKNOWN_WORD
  }
  return length
}

/** The link probabilities of one sentence pair at a time, in both directions. */
export class PairAligner {
  sourceLength = 0
  targetLength = 0
  readonly sourceStems = new Int32Array(MAX_ALIGNED_LENGTH)
  readonly targetStems = new Int32Array(MAX_ALIGNED_LENGTH)
  /** Each target word chooses a source word. */
  readonly forward: Hmm
  /** Each source word chooses a target word. */
  readonly reverse: Hmm
  private readonly model: AlignmentModel
  private readonly hashes = new Int32Array(MAX_ALIGNED_LENGTH)

  constructor(model: AlignmentModel) {
    this.model = model
    this.forward = new Hmm(model.source, model.target)
    this.reverse = new Hmm(model.target, model.source)
  }

  align(bitext: Bitext, line: number): void {
    const { sourceStems, targetStems } = this
    this.sourceLength = loadStems(bitext.source, line, this.model.source.stemOf, sourceStems)
    this.targetLength = loadStems(bitext.target, line, this.model.target.stemOf, targetStems)
    this.lookUpPairs()
    this.forward.run(sourceStems, this.sourceLength, targetStems, this.targetLength)
    this.reverse.run(targetStems, this.targetLength, sourceStems, this.sourceLength)
  }

  forwardProbability(source: number, target: number): number {
    return this.forward.cells[target * this.sourceLength + source]
  }

  reverseProbability(source: number, target: number): number {
    return this.reverse.cells[source * this.targetLength + target]
  }

  countJumps(counts: JumpCounts): void {
    this.forward.countJumps(this.sourceStems, this.sourceLength, this.targetLength, counts.source)
    this.reverse.countJumps(this.targetStems, this.targetLength, this.sourceLength, counts.target)
  }

  /** One look-up serves both directions. */
  private lookUpPairs(): void {
    const { sourceLength, targetLength, sourceStems, targetStems, hashes } = this
    const { rows, targets, weights } = this.model.table
    const forward = this.forward.cells
    const reverse = this.reverse.cells
    for (let target = 0; target < targetLength; target++) hashes[target] = hashStem(targetStems[target])
    for (let source = 0; source < sourceLength; source++) {
      const stem = sourceStems[source]
      const row = rows[stem]
      const mask = rows[stem + 1] - row - 1
      const twin = this.model.twins[stem]
      for (let target = 0; target < targetLength; target++) {
        const other = targetStems[target]
        let weight = other === twin ? TWIN_WEIGHT : 0
        for (let slot = hashes[target] & mask; targets[row + slot] !== 0; slot = (slot + 1) & mask) {
          if (targets[row + slot] !== other + 1) continue
          weight += weights[row + slot]
          break
        }
        forward[target * sourceLength + source] = reverse[source * targetLength + target] = weight
      }
    }
  }
}
