import { GrowingArray } from '../../containers/growing-array.ts'
import { type Sequences, SequenceSet } from '../../containers/sequence-set.ts'
import type { CorpusIndex } from './corpus-index.ts'
import { type CorpusSide, PhraseFinder } from './corpus-side.ts'
import type { OccurrencesBuilder } from './occurrences.ts'
import { MAX_PHRASE_LENGTH, REORDERING_VALUES, TO_NEXT, TO_PREVIOUS } from './phrase-table.ts'
import { Projection } from './projection.ts'
import { lexicalCost } from './word-marks.ts'

/** How many occurrences of a source phrase are read at most. */
const SOURCE_SAMPLE = 1000

/** An even sample of a phrase's occurrences. They are sorted by the words after them, so it is stratified too. */
export class OccurrenceSample {
  size = 0
  /** How many occurrences each one of the sample stands for. */
  scale = 1
  /** The first `size` of these are the sample. */
  readonly positions: Int32Array
  private readonly finder: PhraseFinder
  private readonly suffixes: Int32Array

  constructor(side: CorpusSide, limit: number) {
    this.finder = new PhraseFinder(side)
    this.suffixes = side.suffixes
    this.positions = new Int32Array(limit)
  }

  draw({ tokens, starts }: Sequences, phrase: number): void {
    const { finder, positions, suffixes } = this
    const occurrences = finder.find(tokens, starts[phrase], starts[phrase + 1]) ? finder.end - finder.start : 0
    this.size = Math.min(occurrences, positions.length)
    this.scale = Math.max(1, occurrences / positions.length)
    for (let i = 0; i < this.size; i++) positions[i] = suffixes[finder.start + Math.floor((i + 0.5) * this.scale)]
  }
}

/** Says whether the phrase `words[start..end]` would have any translation in a phrase table. */
export type IsInTable = (words: Int32Array, start: number, end: number) => boolean

export function tableTest(index: CorpusIndex): IsInTable {
  const finder = new PhraseFinder(index.source)
  const projection = new Projection(index.source, index.target)
  return (words, start, end) =>
    finder.find(words, start, end) &&
    index.source.suffixes.subarray(finder.start, finder.end).some((place) => projection.project(place, end - start) > 0)
}

/** What is known of one translation: the lexical costs and the place of its cheapest extraction, and counts. */
export const [COUNT, SOURCE_COST, TARGET_COST, LINE, SOURCE_POSITION, TARGET_POSITION, LATEST, ORIENTATION_COUNTS] = [
  0, 1, 2, 3, 4, 5, 6, 7,
]
const FIELDS = ORIENTATION_COUNTS + REORDERING_VALUES

/** Extracts and counts the translations of one source phrase after another. */
export class PairSampler {
  readonly sample: OccurrenceSample
  readonly targets = new SequenceSet()
  /** How many occurrences of the sample had any translation. */
  extractable = 0
  private readonly index: CorpusIndex
  private readonly projection: Projection
  private readonly records = new GrowingArray(Int32Array)
  /** The line of each extraction, and the one before it with the same target, or -1. */
  private readonly lines = new GrowingArray(Int32Array)
  private readonly earlier = new GrowingArray(Int32Array)

  constructor(index: CorpusIndex) {
    this.index = index
    this.sample = new OccurrenceSample(index.source, SOURCE_SAMPLE)
    this.projection = new Projection(index.source, index.target)
  }

  extract(sources: Sequences, phrase: number): void {
    const { sample, projection } = this
    const length = sources.starts[phrase + 1] - sources.starts[phrase]
    this.targets.clear()
    this.records.length = this.lines.length = this.earlier.length = this.extractable = 0
    sample.draw(sources, phrase)
    projection.readAhead(sample.positions, sample.size)
    for (let i = 0; i < sample.size; i++) {
      const position = sample.positions[i]
      const spans = projection.project(position, length)
      if (spans === 0) continue
      this.extractable++
      const sourceCost = costOf(this.index.source, position, position + length)
      for (let span = 0; span < spans; span++) this.count(span, position, sourceCost)
    }
  }

  field(target: number, field: number): number {
    return this.records.values[target * FIELDS + field]
  }

  /** Adds the extractions of the source phrase as one item. */
  addSourceTo(occurrences: OccurrencesBuilder): void {
    for (let i = 0; i < this.lines.length; i++) occurrences.lines.push(this.lines.values[i])
    occurrences.endItem(this.sample.scale)
  }

  addPairTo(occurrences: OccurrencesBuilder, target: number): void {
    for (let i = this.field(target, LATEST); i >= 0; i = this.earlier.values[i]) {
      occurrences.lines.push(this.lines.values[i])
    }
    occurrences.endItem(this.sample.scale)
  }

  /** Adds the links of a translation's cheapest extraction, in the layout of `PhraseTable.links`. */
  addLinksTo(bytes: GrowingArray<Uint8Array>, target: number, sourceLength: number): void {
    const { index } = this
    const { links, starts } = index.alignment
    const line = this.field(target, LINE)
    const firstSource = this.field(target, SOURCE_POSITION) - index.source.lineStarts[line] - 1
    const firstTarget = this.field(target, TARGET_POSITION) - index.target.lineStarts[line] - 1
    const at = bytes.extend(MAX_PHRASE_LENGTH)
    for (let i = starts[line]; i < starts[line + 1]; i++) {
      const source = (links[i] >> 8) - firstSource
      if (source >= sourceLength) break
      if (source >= 0) bytes.values[at + (links[i] & 255) - firstTarget] |= 1 << source
    }
  }

  private count(span: number, position: number, sourceCost: number): void {
    const { projection, records } = this
    const [start, end] = [projection.starts[span], projection.ends[span]]
    const at = this.targets.add(this.index.target.words, start, end) * FIELDS
    const isNew = at === records.length
    if (isNew) records.extend(FIELDS)
    const { values } = records
    if (isNew) for (let field = 0; field < FIELDS; field++) values[at + field] = 0
    const targetCost = costOf(this.index.target, start, end)
    if (isNew || sourceCost + targetCost < values[at + SOURCE_COST] + values[at + TARGET_COST]) {
      values[at + SOURCE_COST] = sourceCost
      values[at + TARGET_COST] = targetCost
      values[at + LINE] = projection.line
      values[at + SOURCE_POSITION] = position
      values[at + TARGET_POSITION] = start
    }
    values[at + COUNT]++
    values[at + ORIENTATION_COUNTS + TO_PREVIOUS + projection.orientationToPrevious(span)]++
    values[at + ORIENTATION_COUNTS + TO_NEXT + projection.orientationToNext(span)]++
    this.earlier.push(isNew ? -1 : values[at + LATEST])
    values[at + LATEST] = this.lines.length
    this.lines.push(projection.line)
  }
}

function costOf({ marks }: CorpusSide, start: number, end: number): number {
  let cost = 0
  for (let i = start; i < end; i++) cost += lexicalCost(marks[i])
  return cost
}
