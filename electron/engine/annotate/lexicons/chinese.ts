import type { LanguageLexicon } from './language.ts'

export const chinese: LanguageLexicon = {}
