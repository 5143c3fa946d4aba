import { baseLanguage, type Language } from '#shared/corpus.ts'
import { arabic } from './arabic.ts'
import { chinese } from './chinese.ts'
import { dutch } from './dutch.ts'
import { english } from './english.ts'
import { german } from './german.ts'
import type { LanguageLexicon } from './language.ts'
import { spanish } from './spanish.ts'

const lexicons = new Map<Language, LanguageLexicon>([
  ['en', english],
  ['de', german],
  ['nl', dutch],
  ['es', spanish],
  ['ar', arabic],
  ['zh', chinese],
])

export const lexiconLanguages = [...lexicons.keys()]

/** Empty for any other language, until the user adds to it. */
export const languageLexicon = (language: Language): LanguageLexicon => lexicons.get(baseLanguage(language)) ?? {}
