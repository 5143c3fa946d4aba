import type { LanguageLexicon } from './language.ts'

export const arabic: LanguageLexicon = {}
