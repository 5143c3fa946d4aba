import { eachFile, type Entry } from './entry-table.ts'
import { languageOfTag } from './language-names.ts'
import type { ReadOptions } from './table.ts'
import { childNamed, descendants, readElements, textOf, type XmlElement } from './xml.ts'

const tagOf = ({ attributes }: XmlElement) => attributes['xml:lang'] ?? attributes.lang ?? ''

/** Regional variants of one language become further references, after the plain language. */
function entryOf(unit: XmlElement, { direction }: ReadOptions): Entry {
  const cells: Entry['cells'] = []
  for (const variant of descendants(unit, 'tuv').sort((a, b) => tagOf(a).length - tagOf(b).length)) {
    const language = languageOfTag(tagOf(variant), direction)
    if (language) cells.push([`text:${language}`, textOf(childNamed(variant, 'seg'))])
  }
  for (const property of descendants(unit, 'prop'))
    if (property.parent === unit && property.attributes.type)
      cells.push([property.attributes.type.replace(/^x-/, ''), textOf(property)])
  cells.push(['note', textOf(childNamed(unit, 'note')) || undefined])
  return { cells, line: unit.line }
}

export const read = eachFile(async function* (text, options) {
  for await (const units of readElements(text, ['tu'])) yield units.map((unit) => entryOf(unit, options))
})
