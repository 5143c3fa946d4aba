/** How like a dev set each word and line of the training text is. */
import type { TokenLines } from '../smt/token-lines.ts'

/** Ids fall with frequency. Rarer words tell of one dev document's topic, and not of the genre. */
const COMMON_WORDS = 4000
/** The dev set's word counts are drawn towards the training text's by this many words of each. */
const PRIOR_COUNT = 1

function countCommonWords({ tokens }: TokenLines): Float64Array {
  const counts = new Float64Array(COMMON_WORDS + 1)
  for (let i = 0; i < tokens.length; i++) counts[Math.min(tokens[i], COMMON_WORDS)]++
  return counts
}

/** For each word of the training text, the logarithm of how much likelier it is in the dev text. */
export function wordRelevance(training: TokenLines, dev: TokenLines): Float32Array {
  const [general, own] = [training, dev].map(countCommonWords)
  const scale = dev.tokens.length / training.tokens.length
  const ratios = own.map((count, word) => Math.log((count + PRIOR_COUNT) / (general[word] * scale + PRIOR_COUNT)))
  return new Float32Array(training.vocabularySize).map((_, word) => ratios[Math.min(word, COMMON_WORDS)])
}
