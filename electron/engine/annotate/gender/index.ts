import { baseLanguage, type Language, type SpeakerClues } from '#shared/corpus.ts'
import type { Gender, Judgement } from '#shared/labels.ts'
import type { Clue } from './clue.ts'
import { dialogueClues, spokenMentions, type Turn } from './dialogue.ts'
import { distinctiveWords, mayBeBareSurname, nameClue, surnameIn } from './name.ts'
import { pronounClues, scriptClues } from './script.ts'

export type { Turn }

export interface CastMember {
  name: string
  clues?: SpeakerClues
}

/** Below this chance a gender would be a guess. */
const SURE_ENOUGH = 0.8

const MOST_CONFIDENT = 0.995

function decide(clues: Clue[]): Judgement<Gender> {
  if (clues.length === 0)
    return {
      value: 'unknown',
      confidence: 0.2,
      evidence: { reason: 'nothing in the name, the script or the dialogue tells' },
    }
  const weight = clues.reduce((sum, clue) => sum + clue.weight, 0)
  const chance = 1 / (1 + Math.exp(-Math.abs(weight)))
  const strongestFirst = clues.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
  const reasons = (chosen: Clue[]) => chosen.map(({ reason }) => reason).join('; ')
  // An unknown gender is a question for the user, so it comes early in the review queue.
  if (chance < SURE_ENOUGH)
    return { value: 'unknown', confidence: 0.2, evidence: { reason: `${reasons(strongestFirst)}, too unsure` } }
  const against = strongestFirst.filter((clue) => clue.weight * weight < 0)
  const reason =
    reasons(strongestFirst.filter((clue) => !against.includes(clue))) +
    (against.length ? `; despite ${reasons(against)}` : '')
  const confidence = Math.min(chance, against.some((clue) => Math.abs(clue.weight) > 2) ? 0.9 : MOST_CONFIDENT)
  return { value: weight > 0 ? 'male' : 'female', confidence, evidence: { reason } }
}

/** The gender of each member of a cast, from their names, the script's action lines and the conversations they are in. */
export function judgeCast(cast: CastMember[], conversations: Turn[][]): Judgement<Gender>[] {
  const spoken = new Set<Language>()
  for (const turns of conversations)
    for (const { texts } of turns) for (const language in texts) spoken.add(baseLanguage(language))
  const languages = [...spoken]

  const ownWords = cast.map(({ name }) => distinctiveWords(name))
  const castWords = new Set(ownWords.flat())
  const ranked = new Set(cast.flatMap(({ name }) => surnameIn(name)))
  const names = cast.map(({ name }) => nameClue(name, languages, ranked))
  const surnames = new Map(
    ownWords.flatMap((words, i) => (words.length > 0 && !names[i]?.stated ? [[words.at(-1)!, i] as const] : [])),
  )
  const heard = dialogueClues(conversations, cast.length, surnames)
  let mentionsOf: ReturnType<typeof spokenMentions> | undefined

  return cast.map((member, i) => {
    const own = new Set(ownWords[i])
    const isBare = mayBeBareSurname(member.name)
    const mentions = isBare || !names[i]?.stated ? (member.clues?.mentions ?? []) : []
    const written = scriptClues(mentions, own, castWords, languages)
    const name = isBare && written.some(({ introduces }) => introduces) ? undefined : names[i]
    if (name?.stated) return decide([name])
    const found = [...(name ? [name] : []), ...written, ...heard[i]]
    const judgement = decide(found)
    if (judgement.value !== 'unknown') return judgement
    // Talk about a person is the least sure witness and the slowest to read, so it is heard only in doubt.
    mentionsOf ??= spokenMentions(conversations)
    return decide([...found, ...pronounClues(mentionsOf(own), own, castWords)])
  })
}
