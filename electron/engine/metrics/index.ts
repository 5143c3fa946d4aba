import type { MetricName } from '#shared/scores.ts'
import { sharedArray } from '../parallel/shared-arrays.ts'
import { bleu } from './bleu.ts'
import { chrf, chrfPlusPlus } from './chrf.ts'
import type { Metric, ScoreSettings } from './metric.ts'
import type { Scorer, Statistics } from './statistics.ts'

export const metrics: Record<MetricName, Metric> = { bleu, chrf, 'chrf++': chrfPlusPlus }

/** `references[i]` holds every reference of segment `i`, at least one. */
export function segmentStatistics(
  name: MetricName,
  outputs: readonly string[],
  references: readonly (readonly string[])[],
  { lowercase, tokenizer }: ScoreSettings,
): Statistics {
  const { width, counter } = metrics[name]
  const count = counter(tokenizer)
  const values = sharedArray(Int32Array, outputs.length * width)
  const row = new Int32Array(width)
  const lower = (text: string) => text.toLowerCase()
  for (let i = 0; i < outputs.length; i++) {
    if (lowercase) count(lower(outputs[i]), references[i].map(lower), row)
    else count(outputs[i], references[i], row)
    for (let k = 0; k < width; k++) values[i * width + k] = row[k]
  }
  return { width, values }
}

/** In sacreBLEU's form. `referenceCounts` are the numbers of references that segments have. */
export function signature(name: MetricName, settings: ScoreSettings, referenceCounts: Iterable<number>): string {
  const counts = [...new Set(referenceCounts)]
  const own = metrics[name].signature(settings.tokenizer)
  return `nrefs:${counts.length === 1 ? counts[0] : 'var'}|case:${settings.lowercase ? 'lc' : 'mixed'}|${own}`
}

/** Scores from elsewhere, such as COMET's, are averaged: a row is (score, 1). */
export const meanScore: Scorer = {
  width: 2,
  score: (sums, offset = 0) => sums[offset] / (sums[offset + 1] || 1),
}

export function importedStatistics(scores: ArrayLike<number>): Statistics {
  const values = sharedArray(Float64Array, 2 * scores.length).fill(1)
  for (let i = 0; i < scores.length; i++) values[2 * i] = scores[i]
  return { width: 2, values }
}
