import type { Weights } from '#engine/smt/decode/system.ts'
import type { Adaptation } from '#shared/adaptations.ts'

/** Typical of what tuning finds, so that it needs fewer rounds, and so that a small dev set starts from something sound. */
const TYPICAL: Weights = {
  'weighting pair': 0.25,
  'weighting pair lexical': 0.2,
  'document pair': 0.25,
  'document words': 0.25,
  'document context': 0.05,
  'document context lexical': 0.1,
  'dev direct': 0.2,
  'dev direct lexical': 0.05,
  'context choice': 0.4,
}
/** The two language models share what the one has otherwise. */
const WITH_CLASSES: Weights = { languageModel: 0.3, languageModel2: 0.15 }

/** Where tuning starts, beside the decoder's own defaults. The papers' features start at 0. */
export const firstWeights = ({ methods }: Adaptation): Weights => ({
  ...Object.fromEntries(
    Object.entries(TYPICAL).filter(([name]) => methods.some((method) => name.startsWith(`${method} `))),
  ),
  ...(methods.includes('classes') && WITH_CLASSES),
})
