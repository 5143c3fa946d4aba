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

/** Detection is slow, and learns nothing from the plain ASCII at the start or from more than this. */
const SAMPLE_BYTES = 2 ** 13

function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte === 0 || byte > 0x7f)
  const start = first < SAMPLE_BYTES / 2 ? 0 : first - 100
  return bytes.subarray(start, start + SAMPLE_BYTES)
}

/** In a bitext the English half outvotes the other, so words in another script are read as the `languages` suggest. */
export function detectEncoding(bytes: Uint8Array, languages: Language[] = []): string {
  if (isUtf8(bytes)) return 'UTF-8'
  const found = chardet.detect(sampleOf(bytes)) ?? 'UTF-8'
  const usual = languages.flatMap((language) => codePages[new Intl.Locale(language).maximize().script!] ?? [])
  const [expected] = usual
  // A few words in one code page look like those of any other. Only a language's own second one is believed.
  const believed = /^(GB|Big5)/.test(expected ?? '')
    ? /^(UTF|GB|Big5)/
    : expected
      ? /^(UTF|KOI8|EUC-JP)/
      : /^(?!ISO-8859|windows)/
  if (usual.includes(found) || believed.test(found)) return found
  const hasOtherScript =
    expected && /[\x80-\xff]{4}|(?<![A-Za-z])[\xb0-\xff]{2,3}(?![A-Za-z])/.test(iconv.decode(bytes, 'latin1'))
  return (hasOtherScript && expected) || found.replace(/^ISO-8859-1$/, 'windows-1252')
}

export const decodeText = (bytes: Uint8Array, encoding = detectEncoding(bytes)): string => iconv.decode(bytes, encoding)
