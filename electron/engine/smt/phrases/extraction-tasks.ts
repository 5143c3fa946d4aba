import { GrowingArray } from '../../containers/growing-array.ts'
import type { Sequences } from '../../containers/sequence-set.ts'
import type { CorpusIndex } from './corpus-index.ts'
import { type Occurrences, OccurrencesBuilder } from './occurrences.ts'
import { COUNT, OccurrenceSample, ORIENTATION_COUNTS, PairSampler, SOURCE_COST, TARGET_COST } from './pair-sampler.ts'
import { REORDERING_VALUES } from './phrase-table.ts'
import { Projection } from './projection.ts'
import { COST_UNIT } from './word-marks.ts'

// The constants here were set by judgement.
/** A target phrase needs only its total, for which a smaller sample will do. */
const TARGET_SAMPLE = 200
/** Beside the logarithm of its count, how much a pair's lexical weights say about whether it is worth keeping. */
const LEXICAL_SHARE = 0.3

/** The phrases `from` up to `to`. */
export interface PhraseBlock {
  index: CorpusIndex
  phrases: Sequences
  from: number
  to: number
}

/** The kept pairs of a block of source phrases, before their target phrases are counted. */
export interface ExtractedPairs {
  pairStarts: Int32Array
  /** For each source phrase, the share of its occurrences that have a translation. */
  coherence: Float32Array
  /** A target phrase for each pair. */
  targets: Sequences
  /** This holds the logarithms of each pair's inverse and direct lexical weight. */
  lexical: Float32Array
  orientationCounts: Float32Array
  links: Uint8Array
  pairOccurrences: Occurrences
  sourceOccurrences: Occurrences
}

export function extractPairs({ index, phrases, from, to, keep }: PhraseBlock & { keep: number }): ExtractedPairs {
  const sampler = new PairSampler(index)
  const [pairStarts, targetWords, targetStarts] = [0, 1, 2].map(() => new GrowingArray(Int32Array))
  const [coherence, lexical, orientationCounts] = [0, 1, 2].map(() => new GrowingArray(Float32Array))
  const links = new GrowingArray(Uint8Array)
  const [pairOccurrences, sourceOccurrences] = [new OccurrencesBuilder(), new OccurrencesBuilder()]
  pairStarts.push(0)
  targetStarts.push(0)
  for (let phrase = from; phrase < to; phrase++) {
    sampler.extract(phrases, phrase)
    sampler.addSourceTo(sourceOccurrences)
    coherence.push(sampler.extractable / sampler.sample.size)
    const { tokens, starts } = sampler.targets
    for (const target of mostPromising(sampler, keep)) {
      for (let i = starts[target]; i < starts[target + 1]; i++) targetWords.push(tokens[i])
      targetStarts.push(targetWords.length)
      lexical.push(-sampler.field(target, SOURCE_COST) * COST_UNIT)
      lexical.push(-sampler.field(target, TARGET_COST) * COST_UNIT)
      for (let i = 0; i < REORDERING_VALUES; i++) orientationCounts.push(sampler.field(target, ORIENTATION_COUNTS + i))
      sampler.addLinksTo(links, target, phrases.starts[phrase + 1] - phrases.starts[phrase])
      sampler.addPairTo(pairOccurrences, target)
    }
    pairStarts.push(targetStarts.length - 1)
  }
  return {
    pairStarts: pairStarts.toArray(),
    coherence: coherence.toArray(),
    targets: { tokens: targetWords.toArray(), starts: targetStarts.toArray() },
    lexical: lexical.toArray(),
    orientationCounts: orientationCounts.toArray(),
    links: links.toArray(),
    pairOccurrences: pairOccurrences.build(),
    sourceOccurrences: sourceOccurrences.build(),
  }
}

function mostPromising(sampler: PairSampler, keep: number): number[] {
  const targets: number[] = []
  for (let target = 0; target < sampler.targets.size; target++) targets.push(target)
  if (targets.length <= keep) return targets
  const promise = targets.map((target) => {
    const cost = (sampler.field(target, SOURCE_COST) + sampler.field(target, TARGET_COST)) * COST_UNIT
    return Math.log(sampler.field(target, COUNT)) - LEXICAL_SHARE * cost
  })
  return targets.sort((a, b) => promise[b] - promise[a]).slice(0, keep)
}

/** Gives the extractions of target phrases with every source phrase, needed or not. */
export function extractTargets({ index, phrases, from, to }: PhraseBlock): Occurrences {
  const sample = new OccurrenceSample(index.target, TARGET_SAMPLE)
  const projection = new Projection(index.target, index.source)
  const occurrences = new OccurrencesBuilder()
  for (let phrase = from; phrase < to; phrase++) {
    sample.draw(phrases, phrase)
    projection.readAhead(sample.positions, sample.size)
    const length = phrases.starts[phrase + 1] - phrases.starts[phrase]
    for (let i = 0; i < sample.size; i++) {
      const spans = projection.project(sample.positions[i], length)
      for (let span = 0; span < spans; span++) occurrences.lines.push(projection.line)
    }
    occurrences.endItem(sample.scale)
  }
  return occurrences.build()
}
