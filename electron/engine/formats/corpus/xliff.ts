/** XLIFF 1, whose units are `trans-unit`, and XLIFF 2, whose units hold `segment`s. */
import { eachFile, type Entry } from './entry-table.ts'
import { languageOfTag } from './language-names.ts'
import type { ReadOptions } from './table.ts'
import { ancestor, childNamed, readElements, textOf, type XmlElement } from './xml.ts'

const isTranslatable = (element: XmlElement | undefined): boolean =>
  !element || (element.attributes.translate ? element.attributes.translate !== 'no' : isTranslatable(element.parent))

function entryOf(unit: XmlElement, { direction }: ReadOptions): Entry {
  const file = ancestor(unit, 'file')?.attributes ?? {}
  const root = ancestor(unit, 'xliff')?.attributes ?? {}
  const side = (name: 'source' | 'target', tag: string | undefined): Entry['cells'][number] => {
    const element = childNamed(unit, name)
    const language = languageOfTag(tag ?? element?.attributes['xml:lang'] ?? '', direction)
    return [language ? `text:${language}` : name, element || language ? textOf(element) : undefined]
  }
  return {
    cells: [
      ['document', file.original ?? file.id],
      side('source', file['source-language'] ?? root.srcLang),
      side('target', file['target-language'] ?? root.trgLang),
      ['note', textOf(childNamed(unit, 'note')) || undefined],
    ],
    line: unit.line,
  }
}

export const read = eachFile(async function* (text, options) {
  for await (const units of readElements(text, ['trans-unit', 'segment']))
    yield units.filter(isTranslatable).map((unit) => entryOf(unit, options))
})
