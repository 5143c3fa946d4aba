import { describeImpact } from '#shared/annotation-text.ts'
import type { ExpressionKind, LexiconChange } from '#shared/lexicon.ts'
import { api } from '../shell/api.ts'
import { notify } from '../shell/notices.ts'

export const kindHints: Record<ExpressionKind, string> = {
  vulgar: 'Swearing, obscenity and slurs',
  colloquial: 'Slang and informal forms',
  conversational: 'A weak sign of talk, which counts for a fraction of a colloquial word',
  harmless: 'Counts for nothing, and shields the words inside it',
}

/** Changes the lexicon and says what came of it. */
export async function changeLexicon(change: LexiconChange): Promise<void> {
  const impact = await api.changeLexicon(change)
  const done = change.kind ? `“${change.expression}” is now ${change.kind}` : `Removed “${change.expression}”`
  notify(`${done}, which changed ${describeImpact(impact)}.`, { title: 'Undo', run: () => api.undo({}) })
}
