/** The models that are learnt from the training text alone. Every system starts from them. */
import type { Cache } from '#shared/cache.ts'
import { UserError } from '#shared/errors.ts'
import type { ReportFraction } from '#shared/progress.ts'
import { digestOf } from '../../digest.ts'
import { type AlignmentModel, joinAlignments, trainAligner, type TrainedAligner } from '../../smt/align/aligner.ts'
import type { LanguageModel } from '../../smt/lm/language-model.ts'
import type { CorpusIndex } from '../../smt/phrases/corpus-index.ts'
import type { CorpusSide } from '../../smt/phrases/corpus-side.ts'
import type { Preparation, Side } from '../../smt/prepare/preparation.ts'
import { prepareBitext, type PreparedBitext, prepareMonolingual } from '../../smt/prepare/prepare.ts'
import { joinLines } from '../../smt/select-lines.ts'
import { type Bitext, lineCount, type WordAlignment } from '../../smt/token-lines.ts'
import { freeMemory, type TranslatorThreads } from '../../smt/translator-threads.ts'
import { stageNames, type Stages } from '../stages.ts'
import type { TextSource } from '../text-source.ts'
import { Droppable } from './droppable.ts'

/** On more tokens than this, the large models are built one after the other, to save memory. */
const MOST_TOKENS_TO_OVERLAP = 10e6

export interface TrainingTools {
  cache: Cache
  threads: TranslatorThreads
  stages: Stages
}

export interface BaseModel {
  prepared: PreparedBitext
  aligner: Omit<TrainedAligner, 'model'>
  /** The aligner's model is large and seldom needed, so it is read from the cache each time. */
  alignmentModel(): Promise<AlignmentModel>
  /** The two halves of the phrase index. */
  sides: Record<Side, Droppable<CorpusSide>>
  /** The model of the training text's target side comes first, and then one for each monolingual set. */
  languageModels: Droppable<LanguageModel[]>
  /** How the target language is read and written, with the words of the monolingual sets added. */
  target: Preparation
  /** Changes whenever the text that the models were learnt from does. */
  key: string
}

/** Splits the training text into words and numbers them. */
export function prepareText(
  { direction, training }: TextSource,
  { cache, stages, threads }: Omit<TrainingTools, 'threads'> & Partial<TrainingTools>,
) {
  return stages.run(stageNames.prepare, (report) => {
    let read = 0
    const blocks = Iterator.from(training.blocks()).map((block) => {
      report(read / training.documentStarts.at(-1)!)
      read += block.source.length
      return block
    })
    return cache.remember(['prepared', training.digest], () => prepareBitext(direction, blocks, threads))
  })
}

export async function trainLanguageModels(
  { training, monolingual }: Pick<TextSource, 'training' | 'monolingual'>,
  prepared: PreparedBitext,
  { cache, threads }: TrainingTools,
): Promise<{ languageModels: LanguageModel[]; target: Preparation }> {
  const key = ['language model', training.digest]
  const languageModels = [
    await cache.remember(key, () => threads.run('trainLanguageModel', { lines: prepared.bitext.target })),
  ]
  let { target } = prepared
  for (const set of monolingual) {
    key.push(set.digest)
    const learnt = await cache.remember(key, async () => {
      const { lines, preparation } = await prepareMonolingual(target, set.blocks())
      return { preparation, model: await threads.run('trainLanguageModel', { lines }) }
    })
    languageModels.push(learnt.model)
    target = learnt.preparation
  }
  return { languageModels, target }
}

function cachedAligner(
  { training }: TextSource,
  prepared: PreparedBitext,
  tools: TrainingTools,
  report?: ReportFraction,
) {
  const { cache, threads } = tools
  return cache.remember(['aligner', training.digest], () => trainAligner({ ...prepared, threads }, report))
}

export const alignText = (text: TextSource, prepared: PreparedBitext, tools: TrainingTools) =>
  tools.stages.run(stageNames.align, (report) => cachedAligner(text, prepared, tools, report))

export const isLarge = ({ bitext }: PreparedBitext): boolean => bitext.target.tokens.length > MOST_TOKENS_TO_OVERLAP

function sidesOf(indexSide: (side: Side) => Promise<CorpusSide>): BaseModel['sides'] {
  return { source: new Droppable(() => indexSide('source')), target: new Droppable(() => indexSide('target')) }
}

const cachedSides = (digest: string, bitext: Bitext, alignment: WordAlignment, { cache, threads }: TrainingTools) =>
  sidesOf((side) =>
    cache.remember(['index', digest, side], () => threads.run('indexSide', { bitext, alignment, side })),
  )

async function joinSides(sides: BaseModel['sides'], alignment: WordAlignment): Promise<CorpusIndex> {
  const [source, target] = await Promise.all([sides.source.get(), sides.target.get()])
  return { source, target, alignment }
}

export const indexOf = ({ sides, aligner }: BaseModel): Promise<CorpusIndex> => joinSides(sides, aligner.alignment)

export const indexText = (
  { training }: Pick<TextSource, 'training'>,
  { bitext }: PreparedBitext,
  alignment: WordAlignment,
  tools: TrainingTools,
): Promise<CorpusIndex> => joinSides(cachedSides(training.digest, bitext, alignment, tools), alignment)

export function dropIndex({ sides }: BaseModel): void {
  sides.source.drop()
  sides.target.drop()
}

export async function trainBaseModel(text: TextSource, tools: TrainingTools): Promise<BaseModel> {
  const { digest, documentStarts } = text.training
  const prepared = await prepareText(text, tools)
  await freeMemory(tools.threads)
  let target!: Preparation
  const languageModels = new Droppable(async () => {
    const learnt = await trainLanguageModels(text, prepared, tools)
    target = learnt.target
    return learnt.languageModels
  })
  // The language model needs no links, so it fills the pauses of the aligner.
  const [aligner] = await Promise.all([
    alignText(text, prepared, tools).then(({ alignment, skipped }) => ({ alignment, skipped })),
    isLarge(prepared) || languageModels.get(),
  ])
  if (aligner.alignment.starts[lineCount(aligner.alignment)] === 0)
    throw new UserError(
      'No training pair could be aligned. Each has an empty side, is too long, or has one side far longer than the other.',
    )
  const sides = cachedSides(digest, prepared.bitext, aligner.alignment, tools)
  await tools.stages.run(stageNames.index, async () => {
    if (isLarge(prepared)) {
      await freeMemory(tools.threads)
      await languageModels.get().then(() => languageModels.drop())
      await freeMemory(tools.threads)
    }
    await joinSides(sides, aligner.alignment)
  })
  return {
    prepared,
    aligner,
    alignmentModel: async () => (await cachedAligner(text, prepared, tools)).model,
    sides,
    languageModels,
    target,
    key: digestOf([digest, documentStarts, text.monolingual.map((set) => set.digest)]),
  }
}

/**
 * Gives the models that training would have given with some further pairs in its text. The word aligner is not trained
 * again, so `links` holds their links. Their words must extend the base model's vocabularies.
 */
export async function extendBaseModel(
  base: BaseModel,
  further: Bitext,
  links: WordAlignment,
  threads: TranslatorThreads,
): Promise<BaseModel> {
  const { prepared, aligner } = base
  // Only the index reads the source side and the links, so they are not kept.
  const bitext = {
    get source() {
      return joinLines([prepared.bitext.source, further.source])
    },
    target: joinLines([prepared.bitext.target, further.target]),
  }
  // The base model's own target side is the start of the joined one, and need not be held twice.
  prepared.bitext.target.tokens = bitext.target.tokens.subarray(0, prepared.bitext.target.tokens.length)
  const extended = {
    ...aligner,
    get alignment() {
      return joinAlignments([aligner.alignment, links])
    },
  }
  const monolingual = (await base.languageModels.get()).slice(1)
  return {
    ...base,
    prepared: { ...prepared, bitext },
    aligner: extended,
    sides: sidesOf((side) => threads.run('indexSide', { bitext, alignment: extended.alignment, side })),
    languageModels: new Droppable(async () => [
      await threads.run('trainLanguageModel', { lines: bitext.target }),
      ...monolingual,
    ]),
  }
}
