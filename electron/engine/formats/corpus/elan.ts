/** ELAN's EAF. A speaker's top tier gives the segments; tiers that hang on it one to one give translations and labels. */
import type { Direction } from '#shared/corpus.ts'
import { eachFile, type Entry } from './entry-table.ts'
import { languageNamed } from './language-names.ts'
import { descendants, readElements, textOf, type XmlElement } from './xml.ts'

/** "en" of `en@Ida`, "Language" of `Ida (Language)`. */
const kindOf = ({ attributes: { TIER_ID = '' } }: XmlElement) => /\((.+)\)$/.exec(TIER_ID)?.[1] ?? TIER_ID.split('@')[0]

function textHeader(tier: XmlElement, direction: Direction): string | undefined {
  const language = languageNamed(tier.attributes.LANG_REF ?? '', direction) ?? languageNamed(kindOf(tier), direction)
  return language && `text:${language}`
}

function speakerOf({ attributes: { PARTICIPANT, TIER_ID = '' } }: XmlElement, direction: Direction): string {
  return PARTICIPANT ?? TIER_ID.split('@')[1] ?? (languageNamed(TIER_ID, direction) ? '' : TIER_ID)
}

/** Top tiers also hold markers and comments. Where some name a participant, only those and the languages' are speech. */
function speechTiers(tiers: XmlElement[], direction: Direction): XmlElement[] {
  const top = tiers.filter(({ attributes }) => !attributes.PARENT_REF)
  const named = top.filter((tier) => tier.attributes.PARTICIPANT || textHeader(tier, direction))
  return named.length ? named : top
}

export const read = eachFile(async function* (text, { direction }) {
  const elements = (await Array.fromAsync(readElements(text, ['TIME_SLOT', 'TIER']))).flat()
  const times = new Map(elements.map(({ attributes }) => [attributes.TIME_SLOT_ID, attributes.TIME_VALUE]))
  const tiers = elements.filter(({ name }) => name === 'TIER')
  const entries = new Map<string | undefined, Entry & { start: number }>()
  for (const tier of speechTiers(tiers, direction)) {
    const [speaker, header] = [speakerOf(tier, direction), textHeader(tier, direction) ?? 'source']
    for (const annotation of descendants(tier, 'ALIGNABLE_ANNOTATION')) {
      const { ANNOTATION_ID, TIME_SLOT_REF1, TIME_SLOT_REF2 } = annotation.attributes
      const [start, end] = [times.get(TIME_SLOT_REF1), times.get(TIME_SLOT_REF2)]
      const cells = Object.entries({
        document: text.file.stem,
        speaker,
        start_ms: start,
        end_ms: end,
        [header]: textOf(annotation),
      })
      entries.set(ANNOTATION_ID, { cells, line: annotation.line, start: Number(start ?? 0) })
    }
  }
  for (const tier of tiers) {
    const header = textHeader(tier, direction) ?? (/^ft$|translation/i.test(kindOf(tier)) ? 'target' : kindOf(tier))
    const annotations = descendants(tier, 'REF_ANNOTATION')
    if (annotations.some(({ attributes }) => attributes.PREVIOUS_ANNOTATION)) continue
    for (const annotation of annotations)
      entries.get(annotation.attributes.ANNOTATION_REF)?.cells.push([header, textOf(annotation)])
  }
  yield [...entries.values()].sort((a, b) => a.start - b.start)
})
