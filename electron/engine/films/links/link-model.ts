import { endsInQuestion } from '../sentence-breaks.ts'
import type { Sentence, Timed } from '../tracks/track.ts'
import type { Band, ScoreLink } from './lattice.ts'
import type { Side } from './lexicon.ts'

/** How much each clue counts for a link. All scores are log-odds. */
const weights = { start: 0.4, end: 0.7, overlap: 1, length: 1.35, words: 0.6, question: 0.8 }
/** For joining a sentence to the one before: by what stands between them, and if the first has no full stop. */
const joining = { inline: -2, line: -2, cue: -2.3, dash: -3.3, pause: -0.6, open: 1, bothSides: -0.5 }
/** For leaving a sentence without a link: a long one, one that repeats its neighbour, one while the other is silent. */
const leaving = { any: -3, length: -0.5, repeat: 1, silence: 0.6 }
/** The track with more sentences must join or leave more of them. */
const SURPLUS_WEIGHT = 2
/** How much vaguer a time is where it was estimated inside a subtitle. */
const ESTIMATE_SPREAD_MS = 550

/** What two tracks have turned out to have in common. */
export interface Fit {
  /** How far apart the starts and ends of linked subtitles usually are. */
  startSpreadMs: number
  endSpreadMs: number
  /** Characters in the second track for each in the first. */
  lengthRatio: number
}

/** A track's sentences on the common clock, with what the scores need of them. */
export class Row {
  readonly side: Side
  readonly times: Timed[]
  /** The characters and stems before each sentence. */
  readonly lengths = [0]
  readonly stemCounts = [0]
  readonly questions: boolean[]
  /** Whether a sentence starts a subtitle, so that its time is given and not estimated. True after the last, too. */
  readonly timed: boolean[]
  /** The summed log-odds of joining each sentence to the one before. */
  readonly joins = [0]
  readonly alone: number[]

  constructor(sentences: Sentence[], side: Side, times: Timed[], otherTimes: Timed[]) {
    this.side = side
    this.times = times
    this.timed = [...sentences.map(({ opening }) => opening === 'cue'), true]
    this.questions = sentences.map(({ text }) => endsInQuestion(text))
    const surplus = SURPLUS_WEIGHT * Math.log(times.length / otherTimes.length)
    sentences.forEach((sentence, i) => {
      this.lengths.push(this.lengths[i] + sentence.text.length + 1)
      this.stemCounts.push(this.stemCounts[i] + side.sentences[i].length)
      if (i > 0) this.joins.push(this.joins[i - 1] + joinScore(sentences[i - 1], sentence) + surplus)
    })
    const covered = coveredShares(times, otherTimes)
    const repeats = (i: number, other: number): boolean =>
      side.sentences[i].every((stem) => side.sentences[other]?.includes(stem))
    this.alone = sentences.map(
      ({ text }, i) =>
        leaving.any +
        leaving.length * Math.log((text.length + 1) / 15) +
        leaving.repeat * Number(repeats(i, i - 1) || repeats(i, i + 1)) +
        leaving.silence * (1 - covered[i]) +
        surplus,
    )
  }
}

function joinScore(before: Sentence, sentence: Sentence): number {
  const pause = Math.max(0, sentence.startMs - before.endMs)
  const closed = /(?:(?<!\.)\.|[!?。！？؟])["'”]?$/.test(before.text.slice(-3))
  return joining[sentence.opening] + joining.pause * Math.log1p(pause / 700) + (closed ? 0 : joining.open)
}

/** For each span, the share of its time in which the other track shows something. */
function coveredShares(spans: Timed[], others: Timed[]): number[] {
  let first = 0
  return spans.map(({ startMs, endMs }) => {
    while (first < others.length && others[first].endMs < startMs) first++
    let covered = 0
    for (let k = first; k < others.length && others[k].startMs < endMs; k++)
      covered += Math.max(0, Math.min(endMs, others[k].endMs) - Math.max(startMs, others[k].startMs))
    return Math.min(1, covered / Math.max(1, endMs - startMs))
  })
}

/** Linked sentences start and end at most this far apart. */
const FARTHEST_MS = 4500
/** The two tracks are never further out of step than this. */
const MARGIN_MS = 2500
/** However the times lie, only so many sentences either way are considered. */
const WIDEST = 20

export function bandOf(a: Timed[], b: Timed[]): Band {
  const band: Band = { low: [], high: [] }
  let [low, high] = [0, 0]
  for (let i = 0; i <= a.length; i++) {
    const [earliest, latest] = [a[i - 1]?.endMs ?? -Infinity, a[i]?.startMs ?? Infinity]
    const reached = high
    while (low < reached && (b[low].endMs < earliest - MARGIN_MS || low < reached - 2 * WIDEST)) low++
    while (high < b.length && b[high].startMs < latest + MARGIN_MS) high++
    band.low.push(low)
    band.high.push(high)
  }
  return band
}

/** Log-odds of a time difference between linked edges, against one between any edges nearby. The tails are heavy. */
function closeness(differenceMs: number, spreadMs: number): number {
  const z = differenceMs / spreadMs
  return Math.log(1500 / spreadMs) - 1.25 * Math.log(1 + (z * z) / 1.5)
}

const NEARBY = 32

/** The log-odds that the words of one side give a link. */
function wordEvidence(own: Row, other: Row): ScoreLink {
  // For each sentence, NEARBY slots of [other sentence + 1, its covered words], found by that number's low bits.
  const known = new Int32Array(own.times.length * NEARBY * 2)
  const usualStems = other.stemCounts.at(-1)! / other.times.length
  return (first, otherFirst, count, otherCount) => {
    const stems = other.stemCounts[otherFirst + otherCount] - other.stemCounts[otherFirst]
    const dilution = Math.log((stems + 1) / (usualStems + 1))
    let sum = 0
    for (let i = first; i < first + count; i++) {
      let covered = 0
      for (let j = otherFirst; j < otherFirst + otherCount; j++) {
        const slot = 2 * (i * NEARBY + (j % NEARBY))
        if (known[slot] !== j + 1) {
          known[slot] = j + 1
          known[slot + 1] = own.side.covered(i, other.side.sentences[j])
        }
        covered |= known[slot + 1]
      }
      sum += own.side.evidence(i, covered, dilution)
    }
    return sum
  }
}

/** Scores a link by its times, lengths, words and question marks, and by how readily its sentences join. */
export function linkScorer(a: Row, b: Row, fit: Fit): ScoreLink {
  const [aWords, bWords] = [wordEvidence(a, b), wordEvidence(b, a)]
  const vagueness = (i: number, j: number): number => (a.timed[i] && b.timed[j] ? 0 : ESTIMATE_SPREAD_MS)
  return (i, j, aCount, bCount) => {
    if (bCount === 0) return a.alone[i]
    if (aCount === 0) return b.alone[j]
    const [aLast, bLast] = [i + aCount - 1, j + bCount - 1]
    const startGap = a.times[i].startMs - b.times[j].startMs
    const endGap = a.times[aLast].endMs - b.times[bLast].endMs
    const farthest = aCount + bCount > 3 ? FARTHEST_MS / 2 : FARTHEST_MS
    if (Math.abs(startGap) > farthest || Math.abs(endGap) > farthest) return -Infinity
    const span = Math.max(a.times[aLast].endMs, b.times[bLast].endMs) - Math.min(a.times[i].startMs, b.times[j].startMs)
    const overlap = 1 - (Math.abs(startGap) + Math.abs(endGap)) / (span + 1)
    if (overlap < 0 && aCount + bCount > 2) return -Infinity

    const aLength = (a.lengths[aLast + 1] - a.lengths[i]) * fit.lengthRatio
    const bLength = b.lengths[bLast + 1] - b.lengths[j]
    const slack = 6 * fit.lengthRatio
    const lengthGap = Math.log((aLength + slack) / (bLength + slack)) / 0.3
    return (
      weights.start * closeness(startGap, fit.startSpreadMs + vagueness(i, j)) +
      weights.end * closeness(endGap, fit.endSpreadMs + vagueness(aLast + 1, bLast + 1)) +
      weights.overlap * overlap +
      weights.length * (1.2 - 2.5 * Math.log(1 + (lengthGap * lengthGap) / 4)) +
      weights.words * (aWords(i, j, aCount, bCount) + bWords(j, i, bCount, aCount)) +
      weights.question * (a.questions[aLast] === b.questions[bLast] ? Number(a.questions[aLast]) : -1) +
      (a.joins[aLast] - a.joins[i] + b.joins[bLast] - b.joins[j]) +
      (aCount > 1 && bCount > 1 ? joining.bothSides : 0)
    )
  }
}
