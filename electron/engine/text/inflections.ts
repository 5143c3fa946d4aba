import type { Language } from '#shared/corpus.ts'

interface Inflections {
  /** Each group's endings can stand for each other. */
  endings: string[]
  /** So can these beginnings. */
  beginnings?: string
  shortestStem: number
}

/** In normalised spelling. A group includes the empty affix. */
const inflections = new Map<Language, Inflections>([
  ['en', { endings: ['s es e ed ing ly', 'y ies ied ily'], shortestStem: 4 }],
  ['de', { endings: ['e en n er es em s t te ten st et end ende enden', 'in innen'], shortestStem: 4 }],
  ['nl', { endings: ['e en s t d de den te ten'], shortestStem: 4 }],
  ['es', { endings: ['o a os as s es e an en ar er ir ó ado ada ados adas ido ando aba aron'], shortestStem: 4 }],
  ['fr', { endings: ['s e es x er é ée és ées ent ez ons ait aient ant'], shortestStem: 4 }],
  ['ar', { endings: ['ة ه ا ات ي ية ين ون ان وا و ت نا'], beginnings: 'ي ت ن ا بي بت', shortestStem: 3 }],
])

/** Other forms that a word may have, those with the least change first. Most of them are not words. */
export function otherForms(language: Language, word: string): string[] {
  const rules = inflections.get(language)
  if (!rules || !/^\p{L}+$/u.test(word)) return []
  const forms: { form: string; change: number }[] = []
  const swap = (
    group: string,
    split: (affix: string) => string | undefined,
    join: (stem: string, affix: string) => string,
  ): void => {
    const affixes = ['', ...group.split(' ')]
    for (const removed of affixes) {
      const stem = split(removed)
      if (stem === undefined || stem.length < rules.shortestStem) continue
      for (const added of affixes)
        if (added !== removed) forms.push({ form: join(stem, added), change: removed.length + added.length })
    }
  }
  for (const group of rules.endings)
    swap(
      group,
      (affix) => (word.endsWith(affix) ? word.slice(0, word.length - affix.length) : undefined),
      (stem, affix) => stem + affix,
    )
  if (rules.beginnings)
    swap(
      rules.beginnings,
      (affix) => (word.startsWith(affix) ? word.slice(affix.length) : undefined),
      (stem, affix) => affix + stem,
    )
  return [...new Set(forms.sort((a, b) => a.change - b.change).map(({ form }) => form))]
}
