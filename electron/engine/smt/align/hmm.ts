import { MAX_ALIGNED_LENGTH, SENTENCE_START } from '../token-lines.ts'
import { FAR_DECAY, JUMP_KINDS, jumpKind, jumpRow } from './jumps.ts'
import type { SideModel } from './model.ts'

/** Room before the first word for the start state and for jumps that look past it, and as much after the last. */
const MARGIN = 4
const WIDTH = MAX_ALIGNED_LENGTH + 2 * MARGIN
const START = MARGIN - 1

/** One over the sum of a far jump's weights, by how many positions it can reach. */
const farScale = Float64Array.from({ length: WIDTH }, (_, reach) => reach && (1 - FAR_DECAY) / (1 - FAR_DECAY ** reach))

/**
 * One direction's hidden Markov model (Vogel, Ney and Tillmann, 1996) over one sentence pair: each observed word comes
 * from a state, which is a word of the other side, or from the empty word, which keeps the state. Far jumps decay
 * geometrically, so a running sum serves all of them and a step takes linear instead of quadratic time.
 */
export class Hmm {
  /** Cell `observed * stateCount + state`: the caller fills in pair weights, and `run` leaves link probabilities. */
  readonly cells = new Float64Array(MAX_ALIGNED_LENGTH ** 2)
  /** For each observed word, its likeliest state and that link's probability. */
  readonly bestState = new Int32Array(MAX_ALIGNED_LENGTH)
  readonly bestProbability = new Float64Array(MAX_ALIGNED_LENGTH)

  private readonly stateSide: SideModel
  private readonly observedSide: SideModel
  private readonly forward = new Float64Array(MAX_ALIGNED_LENGTH ** 2)
  private readonly stepScales = new Float64Array(MAX_ALIGNED_LENGTH)
  // These are indexed by state + MARGIN.
  private readonly jumps = new Float64Array(WIDTH * JUMP_KINDS)
  private readonly scales = new Float64Array(WIDTH)
  private readonly mass = new Float64Array(WIDTH)
  private readonly arriving = new Float64Array(WIDTH)
  private readonly fromAfar = new Float64Array(WIDTH)

  constructor(stateSide: SideModel, observedSide: SideModel) {
    this.stateSide = stateSide
    this.observedSide = observedSide
  }

  run(states: Int32Array, stateCount: number, observed: Int32Array, observedCount: number): void {
    this.loadStates(states, stateCount)
    this.runForward(stateCount, observed, observedCount)
    this.runBackward(stateCount, observed, observedCount)
  }

  /** Counts the jumps between the links that the last `run` was sure of. */
  countJumps(states: Int32Array, stateCount: number, observedCount: number, counts: Int32Array): void {
    let from = -1
    for (let word = 0; word <= observedCount; word++) {
      if (word < observedCount && this.bestProbability[word] < 0.5) continue
      const to = word < observedCount ? this.bestState[word] : stateCount
      counts[jumpRow(from < 0 ? SENTENCE_START : states[from]) + jumpKind(to - from)]++
      from = to
    }
  }

  private loadStates(states: Int32Array, count: number): void {
    const { jumps, scales, stateSide } = this
    for (let state = -1; state < count; state++) {
      const row = jumpRow(state < 0 ? SENTENCE_START : states[state])
      const cell = (state + MARGIN) * JUMP_KINDS
      for (let kind = 0; kind < JUMP_KINDS; kind++) jumps[cell + kind] = stateSide.jumps[row + kind]
      jumps[cell] *= farScale[Math.max(state - 1, 0)]
      jumps[cell + 5] *= farScale[Math.max(count - state - 2, 0)]
      if (state >= 0) scales[state + MARGIN] = stateSide.scale[states[state]]
    }
  }

  /** Leaves emission probabilities in `cells`, and in `forward` the probability of arriving at each state. */
  private runForward(count: number, observed: Int32Array, observedCount: number): void {
    const { cells, forward, jumps, scales, mass, arriving } = this
    const end = count + MARGIN
    mass.fill(0, 0, end + MARGIN)
    mass[START] = 1
    let scale = 1
    for (let word = 0; word < observedCount; word++) {
      const row = word * count - MARGIN
      const background = this.observedSide.background[observed[word]]
      const unlinked = this.observedSide.unlinked[observed[word]] * scale
      // Walking left, gather the jumps that go back or stay.
      let far = 0
      let right = 0
      for (let at = end - 1; at > START; at--) {
        const here = mass[at]
        const next = (at + 1) * JUMP_KINDS
        arriving[at] = far + right * jumps[next + 1] + here * jumps[next - JUMP_KINDS + 2]
        far = far * FAR_DECAY + right * jumps[next]
        right = here
      }
      // Walking right, add the jumps that go ahead.
      let left = mass[START]
      let skipping = 0
      let farther = 0
      far = 0
      let total = (mass[START] = left * unlinked)
      for (let at = MARGIN; at < end; at++) {
        const previous = (at - 1) * JUMP_KINDS
        const arrival = (arriving[at] + left * jumps[previous + 3] + skipping + far) * scale
        far = far * FAR_DECAY + farther
        skipping = left * jumps[previous + 4]
        farther = left * jumps[previous + 5]
        left = mass[at]
        const emission = (cells[row + at] + background) * scales[at]
        cells[row + at] = emission
        forward[row + at] = arrival
        total += mass[at] = arrival * emission + left * unlinked
      }
      this.stepScales[word] = scale = 1 / total
    }
  }

  private runBackward(count: number, observed: Int32Array, observedCount: number): void {
    const { cells, forward, jumps, mass, arriving: leaving, fromAfar } = this
    const end = count + MARGIN
    // The last jump goes to the position after the sentence.
    let likelihood = 0
    for (let at = START; at < end; at++) {
      const distance = end - at
      const last = jumps[at * JUMP_KINDS + jumpKind(distance)] * farWeights[Math.max(distance - 3, 0)]
      likelihood += mass[at] * last
      mass[at] = last
    }
    let scale = 1 / likelihood
    for (let word = observedCount - 1; word >= 0; word--) {
      const row = word * count - MARGIN
      const unlinked = this.observedSide.unlinked[observed[word]] * scale
      let best = 0
      let bestAt = MARGIN
      let far = 0
      let left = 0
      for (let at = MARGIN; at < end; at++) {
        const onward = cells[row + at] * mass[at] * scale
        const probability = (cells[row + at] = onward * forward[row + at])
        if (probability > best) {
          best = probability
          bestAt = at
        }
        const cell = at * JUMP_KINDS
        fromAfar[at] = far * jumps[cell] + left * jumps[cell + 1] + onward * jumps[cell + 2]
        far = far * FAR_DECAY + left
        leaving[at] = left = onward
      }
      this.bestState[word] = bestAt - MARGIN
      this.bestProbability[word] = best

      let right = 0
      let second = 0
      far = 0
      for (let at = end - 1; at > START; at--) {
        const cell = at * JUMP_KINDS
        mass[at] =
          mass[at] * unlinked +
          fromAfar[at] +
          right * jumps[cell + 3] +
          second * jumps[cell + 4] +
          far * jumps[cell + 5]
        far = far * FAR_DECAY + second
        second = right
        right = leaving[at]
      }
      if (word > 0) scale = this.stepScales[word - 1]
    }
  }
}

const farWeights = Float64Array.from({ length: WIDTH }, (_, beyond) => FAR_DECAY ** beyond)
