import type { Weights } from '#engine/smt/decode/system.ts'
import { translate } from '#engine/smt/decode/translate.ts'
import type { TracedTranslation } from '#shared/experiments.ts'
import type { ReportFraction } from '#shared/progress.ts'
import type { Adapted, Passage } from './adapted.ts'
import { fewAtOnce } from './few-at-once.ts'

/** For each set of weights, the translations of the passage's documents, one after another. */
export async function translatePassage(
  adapted: Adapted,
  passage: Passage,
  weights: Weights[],
  report: ReportFraction = () => {},
): Promise<TracedTranslation[][]> {
  const { model, wording } = adapted.study
  const { sentences } = passage.input
  const text = adapted.textToDecode(passage.input)
  const write = wording.writer((adapted.route.within ?? adapted.route).dev)
  const total = weights.length * passage.documents.flat().length
  let done = 0
  const byPart = await fewAtOnce(adapted.partsFor(passage), model.threads.count + 1, ({ system, lines }) =>
    Promise.all(
      weights.map(async (vector) => {
        let reached = 0
        const tell = (fraction: number) => {
          report((done += (fraction - reached) * lines.length) / total)
          reached = fraction
        }
        const translations = await translate(model.threads, system, vector, text, { lines, report: tell })
        return translations.map((translation, i) => write(translation, sentences[lines[i]]))
      }),
    ),
  )
  return weights.map((_, seed) => byPart.flatMap((part) => part[seed]))
}
