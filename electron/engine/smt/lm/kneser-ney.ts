import { release } from '../../containers/release.ts'
import { SENTENCE_START, type TokenLines } from '../token-lines.ts'
import { type LanguageModel, ROOT } from './language-model.ts'
import { ModelWriter } from './model-writer.ts'
import { fillLastWords, NgramCounter, type Ngrams } from './ngram-counts.ts'

/** KenLM's discounts for counts of 0, 1, 2 and more, which are used where the text is too small to estimate any. */
const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5]

/** What the next order needs to know of each n-gram. */
interface Estimated {
  probabilities: Float32Array
  states: Int32Array
}

/**
 * Interpolated modified Kneser-Ney (Chen and Goodman). Below the unigrams lies the uniform distribution over the whole
 * vocabulary, so that models of different texts over one vocabulary can be mixed.
 */
export function trainLanguageModel(lines: TokenLines, order = 5): LanguageModel {
  const { vocabularySize } = lines
  const counter = new NgramCounter(lines)
  const writer = new ModelWriter(counter.text, vocabularySize)
  const { pages, places, loneBackoffs } = writer
  const model: LanguageModel = { pages, places, loneBackoffs, start: ROOT, vocabularySize, counts: [] }
  let shorter: Estimated = { probabilities: Float32Array.of(1 / (vocabularySize - 1)), states: Int32Array.of(ROOT) }
  let ngrams: Ngrams | undefined = counter.unigrams()
  ngrams.counts[SENTENCE_START] = 0
  for (let length = 1; ngrams; length++) {
    const states = new Int32Array(ngrams.counts.length)
    if (length > 1 && length < order) counter.markLone(ngrams, states)
    const longer: Ngrams | undefined =
      length < order ? counter.longer(ngrams, shorter.states, length + 1 === order) : undefined
    if (longer) useContinuationCounts(ngrams, shorter.states, longer)
    writer.addStates(states, ngrams, shorter.states, longer)
    const probabilities = interpolate(ngrams, counter.unlisted[length], states, shorter, writer)
    release(ngrams.contexts, ngrams.counts, ...Object.values(shorter))
    // They are filled only now, after the peak in memory, since an array of zeros takes none until it is written.
    if (longer) fillLastWords(longer, ngrams)
    release(ngrams.lastWords, ngrams.byFirstWord)
    shorter = { probabilities, states }
    if (length === 1) model.start = states[SENTENCE_START]
    model.counts.push(states.length + counter.unlisted[length])
    ngrams = longer
  }
  release(...Object.values(shorter))
  return model
}

/** Counts the distinct words before each n-gram. Nothing precedes the start of a sentence, so there counts stay. */
function useContinuationCounts(
  { counts, contexts, byFirstWord }: Ngrams,
  contextStates: Int32Array,
  { suffixes }: Ngrams,
): void {
  counts.fill(0, 0, byFirstWord[SENTENCE_START]).fill(0, byFirstWord[SENTENCE_START + 1])
  for (let i = 0; i < suffixes.length; i++) counts[suffixes[i]]++
  // The one n-gram that lengthens an n-gram with a lone context is not listed.
  for (let i = 0; i < counts.length; i++) if (contextStates[contexts[i]] < 0) counts[i] = 1
}

function estimateDiscounts(counts: Int32Array, unlisted: number): number[] {
  const times = [0, unlisted, 0, 0, 0]
  for (let i = 0; i < counts.length; i++) if (counts[i] < times.length) times[counts[i]]++
  const y = times[1] / (times[1] + 2 * times[2])
  const discounts = [1, 2, 3].map((count) => count - ((count + 1) * y * times[count + 1]) / times[count])
  return discounts.every((discount, i) => discount > 0 && discount <= i + 1) ? [0, ...discounts] : FALLBACK_DISCOUNTS
}

/** The n-grams after a lone context are left out. Only other such n-grams have them as suffixes. */
function interpolate(
  ngrams: Ngrams,
  unlisted: number,
  states: Int32Array,
  shorter: Estimated,
  writer: ModelWriter,
): Float32Array {
  const { lastWords, suffixes, contexts, counts } = ngrams
  const discounts = Float64Array.from(estimateDiscounts(counts, unlisted))
  writer.addLoneBackoff(discounts[1])
  // Each probability takes the place of the suffix that it is computed from, which saves memory.
  const probabilities = new Float32Array(suffixes.buffer)
  const addContext = (state: number, first: number, end: number): void => {
    let total = 0
    let discounted = 0
    for (let i = first; i < end; i++) {
      total += counts[i]
      discounted += discounts[Math.min(counts[i], 3)]
      // In a loop of their own, these scattered reads overlap.
      probabilities[i] = shorter.probabilities[suffixes[i]]
    }
    const backoff = total > 0 ? discounted / total : 1
    writer.setBackoff(state, backoff)
    for (let i = first; i < end; i++) {
      const own = counts[i] > 0 ? (counts[i] - discounts[Math.min(counts[i], 3)]) / total : 0
      probabilities[i] = own + backoff * probabilities[i]
      writer.addWord(state, lastWords[i], probabilities[i], states[i])
    }
  }
  for (let first = 0, end = 1; end <= counts.length; end++) {
    if (end < counts.length && contexts[end] === contexts[first]) continue
    if (shorter.states[contexts[first]] >= 0) addContext(shorter.states[contexts[first]], first, end)
    first = end
  }
  return probabilities
}
