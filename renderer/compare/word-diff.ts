import { diffArrays } from 'diff'
import { both, type Both } from '#shared/api/differences.ts'
import type { Span, Trace } from '#shared/experiments.ts'

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

/** For each of two texts, the runs of words that the other lacks. */
export function changedSpans(texts: Both<string>): Both<Span[]> {
  const words = both((i) => [...segmenter.segment(texts[i])].filter(({ segment }) => segment.trim()))
  const spans = both((): Span[] => [])
  const at = [0, 0]
  for (const { added, removed, count } of diffArrays(...both((i) => words[i].map(({ segment }) => segment))))
    for (const side of removed ? [0] : added ? [1] : [0, 1]) {
      const [first, last] = [words[side][at[side]], words[side][at[side] + count - 1]]
      if (added || removed) spans[side].push([first.index, last.index + last.segment.length])
      at[side] += count
    }
  return spans
}

const phraseSpan = ({ target }: Trace, [, , start, end]: Trace['phrases'][number]): Span => [
  target[start][0],
  target[end - 1][1],
]

/** The decoder's phrases that a span of its output touches. */
export function phrasesWithin(trace: Trace, [start, end]: Span): { source: Span; output: Span }[] {
  return trace.phrases
    .filter(([, , from, to]) => to > from)
    .map((phrase) => ({ source: [phrase[0], phrase[1]] as Span, output: phraseSpan(trace, phrase) }))
    .filter(({ output }) => output[0] < end && output[1] > start)
}

/** Cuts changed runs where one phrase ends and the next begins, so that each mark belongs to one phrase. */
export function cutAtPhrases(spans: Span[], trace: Trace | null): Span[] {
  if (!trace) return spans
  return spans.flatMap((span) =>
    phrasesWithin(trace, span).map(({ output }): Span => [Math.max(output[0], span[0]), Math.min(output[1], span[1])]),
  )
}
