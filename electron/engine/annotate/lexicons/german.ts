import type { LanguageLexicon } from './language.ts'

export const german: LanguageLexicon = {}
