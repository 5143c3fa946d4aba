import type { Direction, Language } from '#shared/corpus.ts'
import { languageName } from '#shared/format.ts'

/** Codes that in a header or a file name far more often mean something else. */
const EVERYDAY_WORDS = new Set(['id', 'no', 'nr', 'mt', 'to', 'ts', 'pe', 'in', 'an', 'as', 'or'])
const TAG = /^([a-z]{2,3})(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/

const baseOf = (tag: string) => tag.split('-')[0]

let englishNames: Map<string, Language> | undefined

/** Every language that has a two-letter code, by its lower-case English name. */
function languagesByName(): Map<string, Language> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz']
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })
  return (englishNames ??= new Map(
    letters
      .flatMap((first) => letters.map((second) => first + second))
      .filter((code) => names.of(code) && new Intl.Locale(code).language === code)
      .map((code) => [names.of(code)!.toLowerCase(), code]),
  ))
}

/** The project's own code for a tag such as `EN-us`, `deu` or `zho_Hans`, or else the tag's bare language. */
export function languageOfTag(text: string, { source, target }: Direction): Language | undefined {
  const tag = text.toLowerCase().replaceAll('_', '-')
  if (tag === source || tag === target) return tag
  if (!TAG.test(tag)) return undefined
  const base = new Intl.Locale(baseOf(tag)).language
  return [source, target].find((own) => new Intl.Locale(own).language === base) ?? base
}

/** The language that a word names, if any: `de`, `DE-ch`, `deu`, `German`, `Deutsch`, `English (US)`. */
export function languageNamed(text: string, direction: Direction): Language | undefined {
  const own = [direction.source, direction.target]
  const tagged = languageOfTag(text, direction)
  if (tagged && own.includes(tagged)) return tagged
  if (tagged && /^..([-_]|$)/.test(text))
    return EVERYDAY_WORDS.has(tagged) || languageName(tagged) === tagged ? undefined : tagged
  const name = text.replace(/\s*\(.*\)$/, '').toLowerCase()
  const namesOf = (code: Language) =>
    ['en', ...own].map((locale) => new Intl.DisplayNames(locale, { type: 'language' }).of(baseOf(code))!.toLowerCase())
  if (name.length > 30) return undefined
  return own.find((code) => namesOf(code).includes(name)) ?? languagesByName().get(name)
}
