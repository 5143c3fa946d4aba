import type { LanguageLexicon } from './language.ts'

export const spanish: LanguageLexicon = {}
