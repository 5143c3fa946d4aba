/** The genre paper's vector spaces, over a project's training documents. */
import { featureNames, GenreMeasurer } from '#engine/adapt/genre-features.ts'
import { learnScale, rankFeatures, scaled, selectFeatures } from '#engine/adapt/genre-space.ts'
import { inferTopics, topWords, trainLda } from '#engine/adapt/lda.ts'
import { documentOfLines, range, selectLines } from '#engine/adapt/lines.ts'
import { subcorpusSpace } from '#engine/adapt/subcorpus-space.ts'
import type { VectorSpace } from '#engine/adapt/vector-space.ts'
import { groupSizes } from '#engine/significance/groups.ts'
import type { Side } from '#engine/smt/prepare/preparation.ts'
import { wordAt } from '#engine/text/vocabulary.ts'
import type { Method } from '#shared/adaptations.ts'
import type { GenreFeatureReport, TopicReport } from '#shared/experiments.ts'
import { plural } from '#shared/format.ts'
import { digestOf, linesByDocument } from './corpus.ts'
import { provenance, trainingLabels } from './labels.ts'
import { genreKey } from './split.ts'
import type { Study } from './study.ts'

export interface BuiltSpace {
  space: VectorSpace
  /** Whatever it depends on beside the training text. */
  key?: unknown
  genreFeatures?: GenreFeatureReport
  topics?: TopicReport
  note?: string
}

const NO_GENRE = 'no genre'
const TOP_WORDS = 12
/** The smallest subcorpora beyond this many share a dimension. */
const MOST_SUBCORPORA = 64

const builders: Partial<Record<Method, (study: Study) => Promise<BuiltSpace>>> = {
  genre: (study) => genreSpace(study, 'source'),
  'genre-target': (study) => genreSpace(study, 'target'),
  lda: (study) => topicSpace(study, 10),
  lda5: (study) => topicSpace(study, 5),
  lda20: (study) => topicSpace(study, 20),
  lda50: (study) => topicSpace(study, 50),
  subcorpus: labelledSpace,
}

export const isSpace = (method: Method): boolean => method in builders

export const spaceOf = (study: Study, method: Method): Promise<BuiltSpace> =>
  study.once(['space', method], () => builders[method]!(study))

/** The tokens of each training document. */
function documentSizes({ model }: Study, side: Side): Int32Array {
  const { starts } = model.prepared.bitext[side]
  const { documentStarts } = model.training
  return documentStarts.subarray(1).map((end, document) => starts[end] - starts[documentStarts[document]])
}

const meanSpace = ({ model }: Study, vectors: Float32Array, dimensions: number): VectorSpace => ({
  documentOfLine: documentOfLines(model.training.documentStarts),
  vectors,
  dimensions,
  weighting: 'mean',
})

/** The lines of each dev document, by genre. */
function devDocuments({ dev }: Study): { genre: string | null; documents: number[][] }[] {
  return [...Map.groupBy(dev.keys(), (line) => genreKey(dev[line].genre)).values()].map((lines) => ({
    genre: dev[lines[0]].genre,
    documents: linesByDocument(dev, lines),
  }))
}

async function genreSpace(study: Study, side: Side): Promise<BuiltSpace> {
  const { prepared, training } = study.model
  const measurer = new GenreMeasurer(prepared[side], study.wording[side].vocabulary)
  const { values, scale } = await study.fromTraining(['genre features', side], () => {
    const { documentStarts } = training
    const sizes = documentSizes(study, side)
    const values = new Float32Array(sizes.length * featureNames.length)
    sizes.forEach((_, document) => {
      const lines = range(documentStarts[document], documentStarts[document + 1])
      values.set(measurer.measure(prepared.bitext[side], lines), document * featureNames.length)
    })
    const scale = learnScale(values, sizes)
    return { values: scaled(values, scale), scale }
  })
  const measured = devDocuments(study).flatMap(({ genre, documents }) =>
    documents.map((lines) => ({ genre: genre ?? NO_GENRE, values: measurer.measure(study.devBitext[side], lines) })),
  )
  const ranking = rankFeatures(measured, scale)
  const selected = ranking.features.flatMap(({ name, selected }) => (selected ? name : [])).sort()
  return {
    space: meanSpace(study, selectFeatures(values, selected), selected.length),
    key: selected,
    genreFeatures: { side, ...ranking },
  }
}

async function topicSpace(study: Study, topics: number): Promise<BuiltSpace> {
  const { prepared, training } = study.model
  const { model, documentTopics } = await study.fromTraining(['topics', topics], () =>
    trainLda(prepared.bitext.source, training.documentStarts, { topics, seed: 1 }),
  )
  const sizes = documentSizes(study, 'source')
  const shareOf = (topic: number): number =>
    sizes.reduce((sum, size, document) => sum + size * documentTopics[document * topics + topic], 0) /
    prepared.bitext.source.tokens.length
  const genres = devDocuments(study).map(({ genre, documents }) => {
    const { tokens } = selectLines(study.devBitext.source, documents.flat())
    const known = tokens.filter((word) => word < model.termOf.length)
    return { name: genre ?? NO_GENRE, shares: inferTopics(model, known) }
  })
  const described = topWords(model, TOP_WORDS).map((words, topic) => ({
    words: words.map((word) => wordAt(prepared.source.vocabulary, word)),
    share: shareOf(topic),
    devShares: genres.map(({ shares }) => shares[topic]),
  }))
  return {
    space: meanSpace(study, documentTopics, topics),
    topics: { topics: described.sort((a, b) => b.share - a.share), genres: genres.map(({ name }) => name) },
  }
}

async function labelledSpace(study: Study): Promise<BuiltSpace> {
  const { prepared, aligner, corpus } = study.model
  const { groups, names } = await trainingLabels(study, provenance(corpus))
  const sizes = groupSizes(groups)
  const dimensionOf = new Int32Array(names.length)
  ;[...names.keys()]
    .sort((a, b) => sizes[b] - sizes[a])
    .forEach((group, rank) => (dimensionOf[group] = Math.min(rank, MOST_SUBCORPORA - 1)))
  const ofLine = groups.map((group) => dimensionOf[group])
  const dimensions = Math.min(names.length, MOST_SUBCORPORA)
  return {
    space: subcorpusSpace(prepared.bitext, aligner.alignment, ofLine, dimensions),
    key: digestOf(ofLine),
    note:
      names.length === 1
        ? 'The training text has only one subcorpus, so subcorpus labels can change nothing.'
        : names.length > dimensions
          ? `The smallest ${plural(names.length - dimensions + 1, 'subcorpus', 'subcorpora')} were counted as one.`
          : undefined,
  }
}
