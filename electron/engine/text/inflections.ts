import { baseLanguage, type Language } from '#shared/corpus.ts'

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

/** Every way to take one affix of a group off a word and put another on. */
function swaps(group: string, has: (affix: string) => boolean): { removed: string; added: string }[] {
  const affixes = ['', ...group.split(' ')]
  return affixes.filter(has).flatMap((removed) => affixes.map((added) => ({ removed, added })))
}

/** Other forms that a word may have, those with the least change first. Most of them are not words. */
export function otherForms(language: Language, word: string): string[] {
  const rules = inflections.get(baseLanguage(language))
  if (!rules || !/^\p{L}+$/u.test(word)) return []
  const { endings, beginnings = '', shortestStem } = rules
  const atEnd = endings
    .flatMap((group) => swaps(group, (affix) => word.endsWith(affix)))
    .map((swap) => ({ ...swap, form: word.slice(0, word.length - swap.removed.length) + swap.added }))
  const atStart = swaps(beginnings, (affix) => word.startsWith(affix)).map((swap) => ({
    ...swap,
    form: swap.added + word.slice(swap.removed.length),
  }))
  const forms = [...atEnd, ...atStart]
    .filter(({ removed, form }) => form !== word && word.length - removed.length >= shortestStem)
    .sort((a, b) => a.removed.length + a.added.length - b.removed.length - b.added.length)
  return [...new Set(forms.map(({ form }) => form))]
}
