import type { Weights } from '#engine/smt/decode/system.ts'
import { translate } from '#engine/smt/decode/translate.ts'
import type { TracedTranslation } from '#shared/experiments.ts'
import type { ReportFraction } from '#shared/progress.ts'
import type { Adapted, Passage } from './adapted.ts'
import { shareReport } from './stages.ts'

/** For each set of weights, the translations of the passage's documents, one after another. */
export async function translatePassage(
  adapted: Adapted,
  passage: Passage,
  weights: Weights[],
  report: ReportFraction = () => {},
): Promise<TracedTranslation[][]> {
  const { model, wording } = adapted.study
  const { sentences, text } = passage.input
  const write = wording.writer((adapted.route.within ?? adapted.route).dev)
  const parts = await adapted.parts(passage)
  const reports = shareReport(
    report,
    weights.flatMap(() => parts.map(({ lines }) => lines.length)),
  )
  return Promise.all(
    weights.map(async (vector, seed) => {
      const byPart = parts.map(async ({ system, lines }, part) => {
        const settings = { lines, report: reports[seed * parts.length + part] }
        const translations = await translate(model.threads, system, vector, text, settings)
        return translations.map((translation, i) => write(translation, sentences[lines[i]]))
      })
      return (await Promise.all(byPart)).flat()
    }),
  )
}
