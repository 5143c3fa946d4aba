import type { SpeakerClues } from '#shared/corpus.ts'
import type { Screenplay } from '../formats/screenplay/screenplay.ts'
import { splitSentences } from './sentence-breaks.ts'
import { tally } from './tally.ts'

const MAX_MENTIONS = 60

const upperCaseWords = (text: string): string[] => text.toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? []

/** For each character, the sentences of the action that name them, each with the sentence after it. */
export function speakerClues({ speeches, action }: Screenplay): Map<string, SpeakerClues> {
  const names = [...new Set(speeches.map(({ speaker }) => speaker))]
  const bearers = tally(names.flatMap(upperCaseWords))
  const passages = action.flatMap((passage) =>
    splitSentences(passage).map((sentence, i, all) => ({
      sentence,
      words: ` ${upperCaseWords(sentence).join(' ')} `,
      mention: all.slice(i, i + 2).join(' '),
    })),
  )
  const allAction = action.join(' ')
  const lowerCaseWords = new Set(allAction.match(/(?<![A-Za-z])[a-z]+/g))
  const cluesOf = (name: string): SpeakerClues => {
    const words = upperCaseWords(name)
    // "Andy" names ANDY DUFRESNE, unless he shares it with another; "driver" does not name the BUS DRIVER.
    const distinctive = words.filter(
      (word) => word.length > 3 && bearers.get(word) === 1 && !lowerCaseWords.has(word.toLowerCase()),
    )
    const forms = [...new Set([words.join(' '), ...distinctive])].map((form) => ` ${form} `)
    const naming = passages.filter((passage) => forms.some((form) => passage.words.includes(form)))
    return { mentions: naming.slice(0, MAX_MENTIONS).map(({ mention }) => mention) }
  }
  return new Map(names.map((name) => [name, cluesOf(name)]))
}
