/** Two models that the baseline lacks, each as the whole training text gives it or adapted to some dev lines. */
import { lineNumbers, selectLines, thinLines } from '#engine/adapt/lines.ts'
import { type Examples, examplesOf } from '#engine/adapt/word-choice/choices.ts'
import type { ChoiceNetwork, Lesson } from '#engine/adapt/word-choice/network.ts'
import type { LanguageModel } from '#engine/smt/lm/language-model.ts'
import type { Side } from '#engine/smt/prepare/preparation.ts'
import { lineCount } from '#engine/smt/token-lines.ts'
import { inClasses, type WordClasses } from '#engine/smt/word-classes.ts'
import { RICHER_SAMPLE_TOKENS } from '#shared/adaptations.ts'
import type { DevCorpus } from './dev-corpus.ts'
import { MODELLED_TIERS, relevantLines } from './relevant-text.ts'
import type { Study } from './study.ts'

const CLASS_COUNTS = { source: 200, target: 400 }

/** Of the whole training text, unless other lines are given. */
function sampleOf({ model }: Study, side: Side, lines?: Int32Array): Int32Array {
  const text = model.prepared.bitext[side]
  return thinLines(text, lines ?? lineNumbers(lineCount(text)), RICHER_SAMPLE_TOKENS)
}

const sampledText = (study: Study, side: Side, lines?: Int32Array) =>
  selectLines(study.model.prepared.bitext[side], sampleOf(study, side, lines))

export const wordClasses = (study: Study, side: Side): Promise<WordClasses> =>
  study.fromTraining(['word classes', side], () =>
    study.model.threads.run('clusterWords', { text: sampledText(study, side), count: CLASS_COUNTS[side] }),
  )

/** Language models of word classes: of the training text, and of the parts most like some dev lines, if any are given. */
export function classModels(study: Study, devLines?: number[]): Promise<LanguageModel[]> {
  const train = async (lines?: Int32Array) =>
    study.model.threads.run(
      'trainLanguageModel',
      inClasses(await wordClasses(study, 'target'), sampledText(study, 'target', lines)),
    )
  const relevant = (tier: number) =>
    study.remember(['class model', devLines, tier], async () => train(await relevantLines(study, devLines!, tier)))
  return Promise.all([study.fromTraining(['class model'], train), ...(devLines ? MODELLED_TIERS.map(relevant) : [])])
}

const examplesFrom = (study: Study, lines?: Int32Array): Examples =>
  examplesOf(study.model.prepared.bitext, study.model.aligner.alignment, sampleOf(study, 'source', lines))

/** Given dev lines, it goes on learning from the training text that is ever more like them. */
export async function choiceNetwork(study: Study, devLines?: number[]): Promise<ChoiceNetwork> {
  const { threads } = study.model
  const general = () =>
    study.fromTraining(['choice network'], async () =>
      threads.run('trainNetwork', { examples: examplesFrom(study), classes: await wordClasses(study, 'source') }),
    )
  if (!devLines) return general()
  return study.remember(['choice network', devLines], async () => {
    const network = await general()
    const [best, good] = await Promise.all(MODELLED_TIERS.map((tier) => relevantLines(study, devLines, tier)))
    const lessons: Lesson[] = [
      { examples: examplesFrom(study, good), rates: [0.3, 0.05] },
      { examples: examplesFrom(study, best), rates: [0.15, 0.02] },
    ]
    return threads.run('teachNetwork', { network, lessons })
  })
}

export async function taughtDevPairs(study: Study, network: ChoiceNetwork, dev: DevCorpus): Promise<ChoiceNetwork> {
  const examples = examplesOf(study.devBitext, await study.devAlignment(), Int32Array.from(dev.lines))
  return study.model.threads.run('teachNetwork', { network, lessons: [{ examples, rates: [0.3, 0.1] }] })
}
