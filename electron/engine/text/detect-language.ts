import { franc } from 'franc'
import type { Language } from '#shared/corpus.ts'

/** The languages in which subtitles are common. With all that franc knows, English dialogue is often Scots. */
const candidates =
  'eng deu nld spa arb cmn fra ita por ron pol ces slk slv hrv srp bul rus ukr ell tur hun fin ekk lvs lit swe dan nob heb pes hin ben tha vie ind jpn kor'

/** Undefined where the text is too short to tell. Only its first 2,000 characters are read. */
export function detectLanguage(text: string): Language | undefined {
  const code = franc(text, { only: candidates.split(' '), minLength: 8 })
  return code === 'und' ? undefined : new Intl.Locale(code).language
}
