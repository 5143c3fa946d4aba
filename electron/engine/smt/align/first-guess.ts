import { sharedArray } from '../../parallel/shared-arrays.ts'
import { lineCount, MAX_ALIGNED_LENGTH, type Bitext } from '../token-lines.ts'
import { LinkList } from './link-list.ts'
import type { Lexicon, StemCounts } from './model.ts'
import { skipReason } from './usable-pairs.ts'

/** So many occurrences show a stem's main translations. Training finds the rest. */
const LARGEST_SAMPLE = 500
const ROUNDS = 3
/** How sharply links are expected near the diagonal, as in fast_align. */
const TENSION = 4
const SMOOTHING = 3
const STEPS = 256
const nearness = Float32Array.from({ length: STEPS + 1 }, (_, step) => Math.exp((-TENSION * step) / STEPS))

/** Source stem `s` occurs in `lines[k]` at `positions[k]`, for `k` from `starts[s]` up to `starts[s + 1]`. */
export interface Occurrences {
  starts: Int32Array
  lines: Int32Array
  positions: Uint8Array
}

/** An evenly spread sample of each source stem's occurrences. */
export function sampleOccurrences(bitext: Bitext, { stemOf, counts }: StemCounts): Occurrences {
  const starts = sharedArray(Int32Array, counts.length + 1)
  counts.forEach((count, stem) => (starts[stem + 1] = starts[stem] + Math.min(count, LARGEST_SAMPLE)))
  const lines = sharedArray(Int32Array, starts[counts.length])
  const positions = sharedArray(Uint8Array, lines.length)
  const next = starts.slice()
  const credit = new Int32Array(counts.length)
  const { source } = bitext
  for (let line = 0; line < lineCount(source); line++) {
    if (skipReason(bitext, line)) continue
    for (let at = source.starts[line]; at < source.starts[line + 1]; at++) {
      const stem = stemOf[source.tokens[at]]
      credit[stem] += Math.min(counts[stem], LARGEST_SAMPLE)
      if (credit[stem] < counts[stem]) continue
      credit[stem] -= counts[stem]
      lines[next[stem]] = line
      positions[next[stem]++] = at - source.starts[line]
    }
  }
  return { starts, lines, positions }
}

export interface GuessTask {
  bitext: Bitext
  lexicon: Lexicon
  occurrences: Occurrences
  /** The range of source stems. */
  first: number
  end: number
}

/**
 * Guesses link counts with a few rounds of IBM model 2. Taking each target stem's count as its total lets every source
 * stem run its rounds alone, in a small array, so the table of all pairs that ever meet is never built.
 */
export function guessLinks({ bitext, lexicon, occurrences, first, end }: GuessTask): Int32Array {
  const { source, target } = bitext
  const { stemOf, counts: targetCounts } = lexicon.target
  const links = new LinkList()
  // The candidates are the target stems that the source stem meets; a cell is one such meeting.
  const capacity = LARGEST_SAMPLE * MAX_ALIGNED_LENGTH
  const candidateOf = new Int32Array(targetCounts.length).fill(-1)
  const stems = new Int32Array(capacity)
  const counts = new Float32Array(capacity)
  const weights = new Float32Array(capacity)
  const cellCandidates = new Int32Array(capacity)
  const cellPriors = new Float32Array(capacity)
  const cellEnds = new Int32Array(LARGEST_SAMPLE)

  for (let stem = first; stem < end; stem++) {
    const sampled = occurrences.starts[stem + 1] - occurrences.starts[stem]
    let candidates = 0
    for (let sample = 0, cell = 0; sample < sampled; sample++) {
      const line = occurrences.lines[occurrences.starts[stem] + sample]
      const position = occurrences.positions[occurrences.starts[stem] + sample]
      const place = (STEPS * (position + 0.5)) / (source.starts[line + 1] - source.starts[line])
      const step = STEPS / (target.starts[line + 1] - target.starts[line])
      for (
        let at = target.starts[line], offset = step / 2 - place;
        at < target.starts[line + 1];
        at++, offset += step
      ) {
        const other = stemOf[target.tokens[at]]
        if (candidateOf[other] < 0) {
          stems[candidates] = other
          weights[candidates] = other === lexicon.twins[stem] ? 10 : 1
          candidateOf[other] = candidates++
        }
        cellCandidates[cell] = candidateOf[other]
        cellPriors[cell++] = nearness[Math.abs(offset) | 0]
      }
      cellEnds[sample] = cell
    }

    const share = lexicon.source.counts[stem] / sampled
    for (let round = 0; round < ROUNDS; round++) {
      counts.fill(0, 0, candidates)
      for (let sample = 0, start = 0; sample < sampled; start = cellEnds[sample++]) {
        const last = cellEnds[sample]
        let total = 0
        for (let cell = start; cell < last; cell++) total += cellPriors[cell] * weights[cellCandidates[cell]]
        const scale = 1 / total
        for (let cell = start; cell < last; cell++)
          counts[cellCandidates[cell]] += cellPriors[cell] * weights[cellCandidates[cell]] * scale
      }
      for (let candidate = 0; candidate < candidates; candidate++) {
        const count = counts[candidate]
        weights[candidate] = (count * Math.sqrt(count)) / (targetCounts[stems[candidate]] + SMOOTHING * share) + 1e-20
      }
    }
    for (let candidate = 0; candidate < candidates; candidate++) {
      const other = stems[candidate]
      candidateOf[other] = -1
      if (counts[candidate] >= 0.05) links.add(stem, other, Math.min(counts[candidate] * share, targetCounts[other]))
    }
  }
  return links.toData()
}
