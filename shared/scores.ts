/** Metrics, and the words and marks of significance. */

export const metricNames = ['bleu', 'chrf', 'chrf++'] as const
export type MetricName = (typeof metricNames)[number]

export const isMetricName = (name: string): name is MetricName => metricNames.includes(name as MetricName)

/** A metric as tables write it. Any other name is that of imported segment scores. */
export const metricTitle = (name: string): string =>
  isMetricName(name) ? { bleu: 'BLEU', chrf: 'chrF', 'chrf++': 'chrF++' }[name] : name

/** A 95% bootstrap interval. */
export type Interval = [low: number, high: number]

/**
 * From this many units on, a bootstrap resample counts each unit twice or not at all, by a fair coin. That has the
 * variance of drawing with replacement, gives the same interval at this size, and is many times faster.
 */
export const DOUBLE_OR_NOTHING_FROM = 2000

/** Where a file had no document boundaries, blocks of this many lines stand in for its documents. */
export const BLOCK_LINES = 50

/** What a permutation test moved labels between, and what it kept them within. */
export interface Shuffle {
  unit: 'segment' | 'speaker' | 'document' | 'block' | 'cast'
  within: 'document' | 'cast' | null
}

/** The papers' two levels of significance. */
export const WEAK = 0.05
export const STRONG = 0.01

export const isSignificant = (p: number | null | undefined): boolean => typeof p === 'number' && p <= WEAK

/** △▽ for p ≤ 0.05 and ▲▼ for p ≤ 0.01, pointing the way of the difference. */
export function significanceMark(p: number | null | undefined, difference = 1): string {
  if (!isSignificant(p)) return ''
  return (p! <= STRONG ? '▲▼' : '△▽')[difference < 0 ? 1 : 0]
}

/** Rounded up, so that no p reads as more significant than it is. */
export function formatP(p: number): string {
  const digits = p < 0.0009 ? 4 : p < 0.1 ? 3 : 2
  return (Math.max(1, Math.ceil(p * 10 ** digits - 1e-9)) / 10 ** digits).toFixed(digits)
}

export const hasCapitals = (text: string): boolean => /\p{Lu}/u.test(text)
