import type { LexiconMatch } from './lexicon.ts'

// Emoticons, emoji, heaped marks and drawn-out vowels. German has "eee" in plain words, and Roman numerals "iii".
const signs =
  /(?<![\p{N}:])[:;]-?(?:[)(]+|[DPp](?![\p{L}\p{N}]))|\^\^|<3(?!\p{N})|-[._]-|\p{Emoji_Presentation}|[!?！？](?: ?[!?！？])+|(?<!\p{L})\p{L}{0,20}?([aouyhäöü])\1\1\p{L}*/gu
const mayHaveSign = /[:;^<\u2600-\u27bf\ud83c-\ud83e]|-[._]-|[!?！？] ?[!?！？]|([aouyhäöü])\1\1/

/** Informal ways of writing, which are alike in every language, outside the words that are already `taken`. */
export function informalSigns(text: string, taken: LexiconMatch[]): LexiconMatch[] {
  if (!mayHaveSign.test(text)) return []
  const covered = new Uint8Array(text.length)
  for (const { start, end } of taken) covered.fill(1, start, end)
  return [...text.matchAll(signs)]
    .map(({ 0: expression, index: start }): LexiconMatch => ({
      expression,
      kind: 'colloquial',
      start,
      end: start + expression.length,
      words: 1,
    }))
    .filter(({ start, end }) => !covered.subarray(start, end).includes(1))
}
