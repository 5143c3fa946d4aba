import { UserError } from '#shared/errors.ts'
import type { TracedTranslation } from '#shared/experiments.ts'
import { formatList } from '#shared/format.ts'
import { BLOCK_LINES } from '#shared/scores.ts'
import { whileWaiting } from '../../keep-process.ts'
import { sourceLabeller } from '../text/labels.ts'
import { categoriesOf } from './recipe.ts'
import { type ModelContext, requireGenre, withStoredSystems } from './stored-system.ts'

/** A line to translate, with whatever is known of its context. */
export interface LineToTranslate {
  source: string
  /** Lines of one document have the same number. Without one, blocks of consecutive lines stand in for documents. */
  document?: number
  /** The keys are names of variables. The system reads `genre`, and the variable that it is adapted to, if any. */
  labels?: Record<string, string | null | undefined>
}

export interface TranslatedLines {
  translations: TracedTranslation[]
  /** The genre whose tuning was used for the lines that had no tuned genre of their own. */
  genre: string | null
  notes: string[]
}

export interface TranslationChoices {
  /** The tuning for all lines. Otherwise a line gets that of its own genre, or else the one that suits the text best. */
  genre?: string
  /** The category of all lines, for a system that is adapted to a variable. */
  label?: string
}

/** Translates any text with the trained system of that name. */
export const translateWithTrained = (
  context: ModelContext,
  name: string,
  lines: LineToTranslate[],
  { genre, label }: TranslationChoices = {},
): Promise<TranslatedLines> =>
  withStoredSystems(context, [name], async ([stored]) => {
    const { trained, corpus } = stored
    const { routing } = trained.adaptation
    const chosen = genre === undefined ? undefined : requireGenre(stored, genre)
    const usual = chosen ?? (await trained.likeliestGenre(lines.map(({ source }) => source)))
    const categories = categoriesOf(stored.recipe).map((category) => `“${category}”`)
    if (label !== undefined && !categories.includes(`“${label}”`))
      throw new UserError(
        `“${stored.system.title}” is adapted to ${formatList(categories) || 'no category'}, not to “${label}”.`,
      )
    const labeller = routing && sourceLabeller(corpus, routing)
    const text = lines.map(({ source, document, labels }, line) => ({
      source,
      document: document ?? Math.floor(line / BLOCK_LINES),
      genre: chosen ?? (labels?.genre ? trained.findGenre(labels.genre) : undefined) ?? usual,
      category: label ?? (labeller ? labeller.label([source]) : routing && labels?.[routing.variable]),
    }))
    const translations = await trained.translate(text, (fraction) => context.report({ stage: 'Translating', fraction }))
    whileWaiting.publish((signal: AbortSignal) => trained.loadEveryGenre(signal))
    const isUnrouted = routing && !labeller && text.every(({ category }) => !category)
    const unrouted = isUnrouted ? [`This text has no ${routing.variable} label, so the baseline translated it.`] : []
    return { translations, genre: usual, notes: [...stored.notes, ...unrouted] }
  })
