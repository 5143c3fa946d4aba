import { normalizeArabic } from './arabic.ts'

const plain = /^[ -_a-~]*$/
const sourcePunctuation: Record<string, string> = { '。': '.', '،': ',', '؛': ';', '؟': '?', '٪': '%' }

/** A token as it will be written, whatever the typography: composed, with straight apostrophes and no soft hyphens. */
export function spelling(token: string): string {
  if (token.length === 1 || plain.test(token)) return token
  return token
    .replace(/[’‘´`]/g, "'")
    .replace(/(?<!^)\u00ad/g, '')
    .normalize('NFC')
}

/** The word that a target token is to the models. It loses only what the writer can put back. */
export const targetWord = (token: string): string => spelling(token).toLowerCase()

/** The word that a source token is to the models. It is never written, so its variant spellings can all be one. */
export function sourceWord(token: string): string {
  if (plain.test(token)) return token.toLowerCase()
  if (Object.hasOwn(sourcePunctuation, token)) return sourcePunctuation[token]
  const word = targetWord(token)
    .replace(/[\uff01-\uff5e\ufb00-\ufefc]/g, (wideOrLigature) => wideOrLigature.normalize('NFKC'))
    .replaceAll('ß', 'ss')
  return normalizeArabic(word) || word
}
