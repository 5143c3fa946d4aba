import type { LanguageLexicon } from './language.ts'

export const dutch: LanguageLexicon = {}
