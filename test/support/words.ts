import { toTokenLines } from '#engine/smt/prepare/encoder.ts'
import { Vocabulary } from '#engine/text/vocabulary.ts'

function encodeSide(texts: string[]) {
  const lines = texts.map((text) => text.split(' ').filter(Boolean))
  const commonestFirst = [...Map.groupBy(lines.flat(), (word) => word)].sort((a, b) => b[1].length - a[1].length)
  const vocabulary = new Vocabulary()
  for (const word of ['<unk>', '<s>', '</s>', ...commonestFirst.map(([word]) => word)]) vocabulary.add(word)
  const ids = lines.map((words) => words.map((word) => vocabulary.idOf(word)))
  return { vocabulary: vocabulary.toData(), lines: toTokenLines(ids, vocabulary.size) }
}

/** What the aligner takes, from sentences whose words are already parted by spaces. */
export function encodeWords(sourceTexts: string[], targetTexts: string[]) {
  const source = encodeSide(sourceTexts)
  const target = encodeSide(targetTexts)
  return { source, target, bitext: { source: source.lines, target: target.lines } }
}
