import chardet from 'chardet'
import iconv from 'iconv-lite'
import { isUtf8 } from 'node:buffer'
import type { Language } from '#shared/corpus.ts'

const codePages: Record<string, string> = {
  Arab: 'windows-1256',
  Cyrl: 'windows-1251',
  Grek: 'windows-1253',
  Hebr: 'windows-1255',
  Hans: 'GB18030',
  Hant: 'Big5',
  Jpan: 'Shift_JIS',
  Kore: 'EUC-KR',
}

/** In a bitext the English half outvotes the other, so words in another script are read as the `languages` suggest. */
export function detectEncoding(bytes: Uint8Array, languages: Language[] = []): string {
  if (isUtf8(bytes)) return 'UTF-8'
  const found = chardet.detect(bytes) ?? 'UTF-8'
  const expected = languages.map((language) => codePages[new Intl.Locale(language).maximize().script!]).find(Boolean)
  // A few words of Chinese look as much like Japanese or Korean.
  const doubtful = expected === 'GB18030' ? /^(ISO-8859|windows|Shift_JIS|EUC)/ : /^(ISO-8859|windows)/
  if (!doubtful.test(found)) return found
  const hasOtherScript = /[\x80-\xff]{4}/.test(iconv.decode(bytes, 'latin1'))
  return (hasOtherScript && expected) || found.replace(/^ISO-8859-1$/, 'windows-1252')
}

export const decodeText = (bytes: Uint8Array, encoding = detectEncoding(bytes)): string => iconv.decode(bytes, encoding)
