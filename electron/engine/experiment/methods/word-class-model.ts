import { inClasses } from '../../smt/word-classes.ts'
import { sampleText, wordClasses } from '../models/word-classes.ts'
import type { AdaptationMethod } from './method.ts'

/** A 5-gram model has only 1% less perplexity on the dev sets, and takes about 1.5 times as long to train. */
const ORDER = 4

export const wordClassModel: AdaptationMethod = {
  name: 'classes',
  title: 'Word-class language model',
  about: 'Adds a second language model, of classes of words that are used alike',
  adapts: false,
  needsDevSet: false,
  cost: { seconds: 1.5, slowdown: 0.8, bytes: { sample: 160 } },
  // The two language models share the weight that the first has when it is alone.
  firstWeights: { languageModel: 0.25, languageModel2: 0.15 },
  train: (models) => wordClasses(models, 'target'),
  async languageModelKind(models) {
    const classes = await wordClasses(models, 'target')
    const textOf = (lines?: Int32Array) => inClasses(classes, sampleText(models, 'target', lines))
    const model = await models.fromTraining(['class model'], () =>
      models.threads.run('trainLanguageModel', { lines: textOf(), order: ORDER }),
    )
    return { classes, general: [model], textOf }
  },
}
