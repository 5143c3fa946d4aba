import type { Sentence, Timed } from '../tracks/track.ts'
import type { Band, ScoreLink } from './lattice.ts'
import type { Side } from './lexicon.ts'

export const weights = {
  start: 1,
  end: 0.7,
  innerSpread: 350,
  words: 0.5,
  length: 1,
  lengthSpread: 0.3,
  mark: 0.8,
  link: 0,
  merge: -2,
  mergeBoth: -0.5,
  mergeDash: -2,
  mergeCue: -0.3,
  mergePause: -0.6,
  mergeOpen: 1,
  mergeShort: 0,
  mergeFiller: 0,
  alone: -3,
  aloneLength: -0.5,
  aloneFiller: 1.5,
  aloneSilent: 2,
  aloneRepeat: 1,
  overlap: 1,
}

/** What two tracks have turned out to have in common. */
export interface Fit {
  /** How far apart the starts and ends of linked subtitles usually are. */
  startSpreadMs: number
  endSpreadMs: number
  /** Characters in the second track for each in the first. */
  lengthRatio: number
}

/** Sounds that one subtitler writes down and another does not. */
const filler =
  /^(?:\W*\b(?:[aeou]+h+m*|[uh]m+|m+h*m+|h[aeu]+h?|ow+|w[oh]+[aow]+|oo+|ugh|shh+|ps+t|ähm?|aw+|yo)\b)+\W*$/i

/** A track's sentences on the common clock, with what the scores need of them. */
export class Row {
  readonly side: Side
  readonly times: Timed[]
  /** The characters and stems before each sentence. */
  readonly lengths = [0]
  readonly stemCounts = [0]
  readonly marks: number[]
  /** Whether a sentence starts a subtitle, so that its time is given and not estimated. True after the last, too. */
  readonly timed: boolean[]
  /** The summed log-odds of joining each sentence to the one before. */
  readonly joins = [0]
  readonly alone: number[]

  constructor(sentences: Sentence[], side: Side, times: Timed[], otherTimes: Timed[]) {
    this.side = side
    this.times = times
    this.timed = [...sentences.map(({ opening }) => opening === 'cue'), true]
    this.marks = sentences.map(({ text }) => (/[?？؟]\W*$/.test(text) ? 1 : 0))
    const fillers = sentences.map(({ text }) => filler.test(text))
    const covered = coveredShares(times, otherTimes)
    sentences.forEach((sentence, i) => {
      this.lengths.push(this.lengths[i] + sentence.text.length + 1)
      this.stemCounts.push(this.stemCounts[i] + side.sentences[i].length)
      if (i === 0) return
      const before = sentences[i - 1]
      const pause = Math.max(0, sentence.startMs - before.endMs)
      this.joins.push(
        this.joins[i - 1] +
          weights.merge +
          (sentence.opening === 'dash' ? weights.mergeDash : sentence.opening === 'cue' ? weights.mergeCue : 0) +
          weights.mergePause * Math.log1p(pause / 700) +
          (/[.!?。！？؟]\W*$/.test(before.text) && !/\.\.$/.test(before.text) ? 0 : weights.mergeOpen) +
          (Math.min(before.text.length, sentence.text.length) < 12 ? weights.mergeShort : 0) +
          (fillers[i] || fillers[i - 1] ? weights.mergeFiller : 0),
      )
    })
    const repeats = (i: number, other: number): boolean =>
      side.sentences[i].every((stem) => side.sentences[other]?.includes(stem))
    this.alone = sentences.map(
      ({ text }, i) =>
        weights.alone +
        weights.aloneLength * Math.log((text.length + 1) / 15) +
        (fillers[i] ? weights.aloneFiller : 0) +
        (repeats(i, i - 1) || repeats(i, i + 1) ? weights.aloneRepeat : 0) +
        weights.aloneSilent * (1 - covered[i]),
    )
  }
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
const FARTHEST_MS = 6000
/** However the times lie, only so many sentences either way are considered. */
const WIDEST = 20

export function bandOf(a: Timed[], b: Timed[]): Band {
  const band: Band = { low: [], high: [] }
  let [low, high] = [0, 0]
  for (let i = 0; i <= a.length; i++) {
    const [earliest, latest] = [a[i - 1]?.endMs ?? -Infinity, a[i]?.startMs ?? Infinity]
    const reached = high
    while (low < reached && (b[low].endMs < earliest - FARTHEST_MS || low < reached - 2 * WIDEST)) low++
    while (high < b.length && b[high].startMs < latest + FARTHEST_MS) high++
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

/** Which words of a sentence have a translation in a sentence of the other track, found once for each pair. */
function coverage(own: Row, other: Row): (sentence: number, from: number, count: number) => number {
  const known = own.times.map(() => new Map<number, number>())
  return (sentence, from, count) => {
    let bits = 0
    for (let k = from; k < from + count; k++) {
      let covered = known[sentence].get(k)
      if (covered === undefined) known[sentence].set(k, (covered = own.side.covered(sentence, other.side.sentences[k])))
      bits |= covered
    }
    return bits
  }
}

function wordEvidence(own: Row, other: Row): ScoreLink {
  const covered = coverage(own, other)
  const usualStems = other.stemCounts.at(-1)! / other.times.length
  return (first, otherFirst, count, otherCount) => {
    const dilution = Math.log(
      (other.stemCounts[otherFirst + otherCount] - other.stemCounts[otherFirst] + 1) / (usualStems + 1),
    )
    let sum = 0
    for (let i = first; i < first + count; i++)
      sum += own.side.evidence(i, covered(i, otherFirst, otherCount), dilution)
    return sum
  }
}

/** Scores a link by its times, lengths, words and question marks, and by how readily its sentences join. */
export function linkScorer(a: Row, b: Row, fit: Fit): ScoreLink {
  const [aWords, bWords] = [wordEvidence(a, b), wordEvidence(b, a)]
  const vagueness = (i: number, j: number): number => (a.timed[i] && b.timed[j] ? 0 : weights.innerSpread)
  return (i, j, aCount, bCount) => {
    if (bCount === 0) return a.alone[i]
    if (aCount === 0) return b.alone[j]
    const [aLast, bLast] = [i + aCount - 1, j + bCount - 1]
    const startGap = a.times[i].startMs - b.times[j].startMs
    const endGap = a.times[aLast].endMs - b.times[bLast].endMs
    const farthest = aCount + bCount > 3 ? FARTHEST_MS / 3 : FARTHEST_MS
    if (Math.abs(startGap) > farthest || Math.abs(endGap) > farthest) return -Infinity
    const span = Math.max(a.times[aLast].endMs, b.times[bLast].endMs) - Math.min(a.times[i].startMs, b.times[j].startMs)
    const overlap = 1 - (Math.abs(startGap) + Math.abs(endGap)) / (span + 1)
    if (overlap < 0 && aCount + bCount > 2) return -Infinity

    const aLength = (a.lengths[aLast + 1] - a.lengths[i]) * fit.lengthRatio
    const bLength = b.lengths[bLast + 1] - b.lengths[j]
    const slack = 6 * fit.lengthRatio
    const lengthGap = Math.log((aLength + slack) / (bLength + slack)) / weights.lengthSpread
    return (
      weights.link +
      weights.start * closeness(startGap, fit.startSpreadMs + vagueness(i, j)) +
      weights.end * closeness(endGap, fit.endSpreadMs + vagueness(aLast + 1, bLast + 1)) +
      weights.overlap * overlap +
      weights.length * (0.7 - 2.5 * Math.log(1 + (lengthGap * lengthGap) / 4)) +
      weights.words * (aWords(i, j, aCount, bCount) + bWords(j, i, bCount, aCount)) +
      weights.mark * (a.marks[aLast] === b.marks[bLast] ? a.marks[aLast] : -1) +
      (a.joins[aLast] - a.joins[i] + b.joins[bLast] - b.joins[j]) +
      (aCount > 1 && bCount > 1 ? weights.mergeBoth : 0)
    )
  }
}
