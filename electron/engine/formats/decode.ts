/**
 * chardet and iconv-lite do the work. Left to itself, chardet takes about half of all Arabic-English tables for Western
 * text and guesses wildly at a few words, so it only ranks the code pages that the file's languages are written in.
 */
import chardet from 'chardet'
import iconv from 'iconv-lite'
import { isUtf8 } from 'node:buffer'
import type { Language } from '#shared/corpus.ts'

/** By language or script, the usual one first. */
const codePages: [RegExp, string[]][] = [
  [/^(bs|cs|hr|hu|pl|ro|sk|sl)-/, ['windows-1250', 'ISO-8859-2']],
  [/^tr-/, ['windows-1254']],
  [/Arab/, ['windows-1256']],
  [/Cyrl/, ['windows-1251', 'KOI8-R']],
  [/Grek/, ['windows-1253', 'ISO-8859-7']],
  [/Hebr/, ['windows-1255']],
  [/Hans/, ['GB18030', 'Big5']],
  [/Hant/, ['Big5', 'GB18030']],
  [/Jpan/, ['Shift_JIS', 'EUC-JP']],
  [/Kore/, ['EUC-KR']],
]

/** Words without a Latin letter, or the curly quotes of GBK. */
const OTHER_SCRIPT = /[\x80-\xff]{4}|(?<![A-Za-z])[\xb0-\xff]{2,3}(?![A-Za-z])|\xa1[\xaa-\xb1]/

/** Detection is slow, and learns nothing from the plain ASCII at the start or from more than this. */
const SAMPLE_BYTES = 2 ** 13
const MERELY_POSSIBLE = 10

export function detectEncoding(bytes: Uint8Array, languages: Language[] = []): string {
  if (isUtf8(bytes) && !bytes.subarray(0, 2).includes(0)) return 'UTF-8'
  const first = bytes.findIndex((byte) => byte === 0 || byte > 0x7f)
  const start = first < SAMPLE_BYTES / 2 ? 0 : first - 100
  const ranked = chardet.analyse(bytes.subarray(start, start + SAMPLE_BYTES))
  const isLatin = !OTHER_SCRIPT.test(iconv.decode(bytes, 'latin1'))
  const likely = languages
    .map((language) => String(new Intl.Locale(language).maximize()))
    .filter((tag) => !isLatin || tag.includes('Latn'))
    .flatMap((tag) => codePages.find(([pattern]) => pattern.test(tag))?.[1] ?? [])
  if (isLatin && languages.length && !likely.length) likely.push('windows-1252')
  const best = ranked.find(
    ({ name, confidence }) => confidence > MERELY_POSSIBLE && (/^UTF/.test(name) || likely.includes(name)),
  )
  const found = best?.name ?? likely[0] ?? ranked[0].name
  return found.replace(/^(ISO-8859-1|ASCII)$/, 'windows-1252')
}

export const decodeText = (bytes: Uint8Array, encoding = detectEncoding(bytes)): string => iconv.decode(bytes, encoding)
