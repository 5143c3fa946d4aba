import type { Language } from '#shared/corpus.ts'

const latin = 'abcdefghijklmnopqrstuvwxyz'

/** Letters and their usual shares of running text in percent, with accents removed. */
const profiles: Record<Language, { letters: string; percents: number[] }> = {
  en: {
    letters: latin,
    percents: [
      7.6, 1.5, 2.4, 3.7, 11.8, 1.7, 2.4, 5.8, 7, 0.2, 1.1, 4.2, 2.7, 6.6, 8.8, 1.6, 0.1, 5.4, 5.9, 9.3, 3.5, 1, 2.6,
      0.15, 3, 0.07,
    ],
  },
  de: {
    letters: latin,
    percents: [
      6.5, 1.9, 3.4, 4.9, 15.8, 1.5, 2.8, 5.4, 8.5, 0.4, 1.3, 3.6, 2.8, 9.7, 2.8, 0.7, 0.02, 6.5, 7.2, 6.1, 4.5, 0.7, 2,
      0.04, 0.1, 1,
    ],
  },
  nl: {
    letters: latin,
    percents: [
      7.8, 1.5, 1.2, 5.2, 18.4, 0.8, 3, 2.7, 7, 2.2, 2.9, 3.6, 2.5, 9.6, 6, 1.4, 0.01, 5.6, 3.7, 7, 1.9, 2.4, 1.9, 0.04,
      0.1, 1.5,
    ],
  },
  es: {
    letters: latin,
    percents: [
      12.4, 1.4, 4, 4.6, 13.7, 0.7, 1, 1, 6.2, 0.5, 0.05, 4.8, 3.1, 7, 9.2, 2.5, 1.3, 6.6, 7.7, 4.6, 4.2, 1.1, 0.03,
      0.2, 1, 0.4,
    ],
  },
  fr: {
    letters: latin,
    percents: [
      8.1, 0.9, 3.3, 3.5, 16.5, 1.1, 0.9, 0.8, 7.4, 0.8, 0.07, 5.2, 3, 7, 5.8, 2.7, 1.3, 6.5, 8, 7.2, 6.4, 1.9, 0.05,
      0.4, 0.2, 0.3,
    ],
  },
  ar: {
    letters: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويةىء',
    percents: [
      17.5, 3.7, 4.6, 0.6, 1.3, 1.9, 0.8, 3, 1.1, 4.2, 0.5, 2.4, 0.9, 0.9, 0.5, 0.8, 0.2, 3.4, 0.4, 2.5, 2.2, 3.1, 10.8,
      6.1, 6.3, 3.6, 5.3, 8, 2.2, 0.8, 0.3,
    ],
  },
  // The commonest characters, simplified and traditional. All the others count as one letter.
  zh: {
    letters: '我你的是了不一他在有这這们們',
    percents: [4.5, 3.2, 3.5, 2.1, 1.8, 2, 1.4, 1.2, 1.1, 1.1, 0.8, 0.6, 0.9, 0.6],
  },
}

function characterCounts(text: string): [string, number][] {
  const counts = new Uint32Array(2 ** 16)
  const seen: number[] = []
  for (let i = 0; i < text.length; i++) if (counts[text.charCodeAt(i)]++ === 0) seen.push(text.charCodeAt(i))
  return seen.map((code) => [String.fromCharCode(code), counts[code]])
}

/**
 * The Jensen-Shannon divergence, in bits, of a text's letters from those usual in its language, less what a text with so
 * few different words differs by chance. Undefined for a language whose letters are not known here.
 */
export function letterDivergence(text: string, language: Language): number | undefined {
  if (!Object.hasOwn(profiles, language)) return undefined
  const { letters, percents } = profiles[language]
  const counts = new Map<string, number>()
  let total = 0
  for (const [character, count] of characterCounts(text))
    for (const letter of character
      .toLowerCase()
      .normalize('NFKD')
      .match(/(?!ـ)[\p{L}\ufffd]/gu) ?? []) {
      counts.set(letter, (counts.get(letter) ?? 0) + count)
      total += count
    }
  const expected = percents.map((percent) => percent / 100)
  const seen = [...letters].map((letter) => (counts.get(letter) ?? 0) / (total || 1))
  for (const shares of [expected, seen]) shares.push(Math.max(0, 1 - shares.reduce((sum, share) => sum + share)))
  const part = (p: number, q: number): number => (p > 0 ? (p / 2) * Math.log2((2 * p) / (p + q)) : 0)
  const divergence = seen.reduce((sum, p, k) => sum + part(p, expected[k]) + part(expected[k], p), 0)
  const vocabulary = [...new Set(text.split(/[\s\d]+/))].join('')
  return Math.max(0, divergence - 25 / (Math.min(total, vocabulary.length) || 1))
}
