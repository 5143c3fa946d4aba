import { ROOT } from '../lm/language-model.ts'
import { MAX_PHRASE_LENGTH, TO_PREVIOUS } from '../phrases/phrase-table.ts'
import { cover, DISTORTION_LIMIT, firstGap, FutureScores, isCovered, windowOf } from './coverage.ts'
import { Lattice, NO_ARC, orientationOf } from './lattice.ts'
import { MaxHeap } from '../../containers/max-heap.ts'
import {
  END,
  OPENING,
  OPTION_INTEGERS,
  OPTION_SCORES,
  Options,
  OWN_SCORE,
  PROMISE,
  START,
  WORDS_END,
  WORDS_START,
} from './options.ts'
import { PhraseScorer } from './phrase-scorer.ts'
import { NO_SWAP, Stack } from './stack.ts'
import { DISTORTION, firstExtraFeature, LANGUAGE_MODELS, type DecoderModels } from './system.ts'

/** How many hypotheses of each stack are expanded, unless the caller wants more speed or fewer search errors. */
export const DEFAULT_BEAM = 16
/** How many arcs are tried for each hypothesis that is kept. */
const TRIES = 5

/** An edge joins a hypothesis to the options of a span, of which it has tried those before `OPTION`. */
const [OPTION, OPTIONS_END, ORIENTATION, PREDECESSORS, FROM_STATE, TO_COVERAGE, EDGE_INTEGERS] = [0, 1, 2, 3, 4, 5, 6]
/** The score of the path up to the option, and the future score after it. */
const [PATH_SCORE, FUTURE_SCORE, EDGE_SCORES] = [0, 1, 2]
/** A phrase reaches at most this many stacks ahead, so so many queues of edges take turns. */
const QUEUES = MAX_PHRASE_LENGTH + 1

/**
 * Beam search with one stack for each number of translated words. The edges into a stack wait in a queue, ordered by
 * all that is known of their next option without the language models, which are asked only about the few that get out.
 */
export class Search {
  readonly lattice: Lattice
  private readonly options: Options
  private readonly beam: number
  private readonly scorer: PhraseScorer
  private readonly distortionWeight: number
  private readonly future: FutureScores
  private readonly stack: Stack
  private readonly ranking = new MaxHeap()
  private readonly queues = Array.from({ length: QUEUES }, () => new MaxHeap())
  private readonly edgesAQueue: number
  private readonly edges: Int32Array
  private readonly edgeScores: Float64Array

  constructor(system: DecoderModels, weights: Float64Array, beam: number) {
    this.options = new Options(system, weights)
    this.lattice = new Lattice(this.options)
    this.beam = beam
    this.scorer = new PhraseScorer(this.options.scorers, weights.subarray(LANGUAGE_MODELS, firstExtraFeature(system)))
    this.distortionWeight = weights[DISTORTION]
    this.future = new FutureScores(this.distortionWeight)
    this.stack = new Stack(beam * TRIES, this.lattice)
    this.edgesAQueue = beam * DISTORTION_LIMIT * MAX_PHRASE_LENGTH
    this.edges = new Int32Array(QUEUES * this.edgesAQueue * EDGE_INTEGERS)
    this.edgeScores = new Float64Array(QUEUES * this.edgesAQueue * EDGE_SCORES)
  }

  /** Fills the lattice. */
  run(source: Int32Array, copies: Int32Array): void {
    const { options, lattice, stack, scorer } = this
    options.collect(source, copies)
    this.future.estimate(options)
    lattice.clear()
    stack.clear()
    const state = scorer.begin()
    stack.addArc(stack.find(0, NO_SWAP, 0, state, 0), OPENING, NO_ARC, source.length > 0 ? 0 : scorer.scoreEnd(state))
    for (let covered = 1; covered <= source.length; covered++) {
      this.expandBest(covered - 1)
      this.fillStack(this.queues[covered % QUEUES], covered === source.length)
    }
    lattice.last = stack.arcs(0)
  }

  private expandBest(covered: number): void {
    const { stack, ranking } = this
    ranking.size = 0
    for (let hypothesis = 0; hypothesis < stack.size; hypothesis++) ranking.push(hypothesis, stack.rank(hypothesis))
    for (let kept = 0; kept < this.beam && ranking.size > 0; kept++) {
      this.expand(ranking.top, covered)
      ranking.pop()
    }
  }

  /** Queues an edge for every span that may follow a hypothesis. */
  private expand(hypothesis: number, covered: number): void {
    const { stack, edges, edgeScores } = this
    const { spanStarts, length } = this.options
    const coverage = stack.coverage(hypothesis)
    const lastStart = stack.lastStart(hypothesis)
    const lastEnd = stack.lastEnd(hypothesis)
    const arcs = stack.arcs(hypothesis)
    const state = stack.state(hypothesis)
    const gap = firstGap(coverage)
    const furthest = Math.min(length - 1, gap + DISTORTION_LIMIT - 1, lastEnd + DISTORTION_LIMIT)
    for (let start = gap; start <= furthest; start++) {
      const taken = windowOf(coverage) >> (start - gap)
      const longest = start === gap ? MAX_PHRASE_LENGTH : gap + DISTORTION_LIMIT - start
      const distortion = this.distortionWeight * Math.abs(start - lastEnd)
      for (let words = 1; words <= longest && ((taken >> (words - 1)) & 1) === 0; words++) {
        const span = start * MAX_PHRASE_LENGTH + words - 1
        const option = spanStarts[span]
        if (option === spanStarts[span + 1]) continue
        const end = start + words
        const next = cover(coverage, start, end)
        const future = this.future.after(next, end)
        const orientation = orientationOf(lastStart, lastEnd, start, end)
        const score = stack.scoreBefore(hypothesis, orientation) - distortion
        const queue = this.queues[(covered + words) % QUEUES]
        const edge = ((covered + words) % QUEUES) * this.edgesAQueue + queue.size
        edges[edge * EDGE_INTEGERS + OPTION] = option
        edges[edge * EDGE_INTEGERS + OPTIONS_END] = spanStarts[span + 1]
        edges[edge * EDGE_INTEGERS + ORIENTATION] = orientation
        edges[edge * EDGE_INTEGERS + PREDECESSORS] = arcs
        edges[edge * EDGE_INTEGERS + FROM_STATE] = state
        edges[edge * EDGE_INTEGERS + TO_COVERAGE] = next
        edgeScores[edge * EDGE_SCORES + PATH_SCORE] = score
        edgeScores[edge * EDGE_SCORES + FUTURE_SCORE] = future
        queue.push(edge, score + future + this.promise(option, orientation))
      }
    }
  }

  private promise(option: number, orientation: number): number {
    const { scores } = this.options
    return scores[option * OPTION_SCORES + PROMISE] + scores[option * OPTION_SCORES + TO_PREVIOUS + orientation]
  }

  private fillStack(queue: MaxHeap, isLast: boolean): void {
    const { edges, edgeScores } = this
    this.stack.clear()
    for (let tries = this.beam * TRIES; tries > 0 && queue.size > 0; tries--) {
      const edge = queue.top
      const at = edge * EDGE_INTEGERS
      this.tryOption(edge, isLast)
      const option = ++edges[at + OPTION]
      if (option === edges[at + OPTIONS_END]) queue.pop()
      else {
        const around = edgeScores[edge * EDGE_SCORES + PATH_SCORE] + edgeScores[edge * EDGE_SCORES + FUTURE_SCORE]
        queue.replaceTop(edge, around + this.promise(option, edges[at + ORIENTATION]))
      }
    }
    queue.size = 0
  }

  private tryOption(edge: number, isLast: boolean): void {
    const { edges, edgeScores, stack, scorer } = this
    const { integers, scores, words, length } = this.options
    const option = edges[edge * EDGE_INTEGERS + OPTION]
    const coverage = edges[edge * EDGE_INTEGERS + TO_COVERAGE]
    const at = option * OPTION_INTEGERS
    const start = integers[at + START]
    const end = integers[at + END]
    let score =
      edgeScores[edge * EDGE_SCORES + PATH_SCORE] +
      scores[option * OPTION_SCORES + OWN_SCORE] +
      scores[option * OPTION_SCORES + TO_PREVIOUS + edges[edge * EDGE_INTEGERS + ORIENTATION]] +
      scorer.score(
        edges[edge * EDGE_INTEGERS + FROM_STATE],
        words,
        integers[at + WORDS_START],
        integers[at + WORDS_END],
      )
    if (isLast) score += scorer.scoreEnd(scorer.next) - this.distortionWeight * (length - end)
    const hypothesis = isLast
      ? stack.find(coverage, NO_SWAP, length, ROOT, 0)
      : stack.find(
          coverage,
          isCovered(coverage, start - 1) ? NO_SWAP : start,
          end,
          scorer.next,
          edgeScores[edge * EDGE_SCORES + FUTURE_SCORE],
        )
    stack.addArc(hypothesis, option, edges[edge * EDGE_INTEGERS + PREDECESSORS], score)
  }
}
