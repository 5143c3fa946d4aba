/**
 * Who speaks, given what the script says of each sentence and how people take turns: a sentence in the same subtitle
 * mostly has the same speaker, one after a dash has another, and that other is mostly somebody in the scene.
 */
import { highest, sumOf } from '../../tally.ts'
import { endsInQuestion } from '../sentence-breaks.ts'
import type { Sentence } from '../tracks/track.ts'

/** Probabilities by speaker number. What they leave is the chance that the evidence says nothing. */
export type Votes = Map<number, number>

/** Somebody whom the script does not have at this point. */
export const STRANGER = -1

/** How often the speaker changes at each kind of boundary, before anything is known of the film. */
const usualChange = {
  inline: 0.02,
  line: 0.06,
  dash: 0.97,
  answer: 0.7,
  quick: 0.4,
  slow: 0.5,
  silence: 0.6,
  scene: 0.75,
}
type Boundary = keyof typeof usualChange

function boundaryOf(before: Sentence, sentence: Sentence): Boundary {
  if (sentence.opening !== 'cue') return sentence.opening
  const pause = sentence.startMs - before.endMs
  if (pause > 6000) return 'scene'
  if (endsInQuestion(before.text)) return 'answer'
  return pause < 300 ? 'quick' : pause < 1500 ? 'slow' : 'silence'
}

/** The chance of a new speaker at each sentence. Subtitlers differ, so the film's own sure sentences correct the rates. */
function changeChances(sentences: Sentence[], votes: Votes[]): number[] {
  const sure = votes.map((own) => [...own].find(([, share]) => share > 0.9)?.[0])
  const boundaries = sentences.map((sentence, i) => (i > 0 ? boundaryOf(sentences[i - 1], sentence) : 'scene'))
  const seen = Map.groupBy(sentences.keys(), (i) => boundaries[i])
  const rates = new Map(
    [...seen].map(([boundary, own]) => {
      const known = own.filter((i) => sure[i] !== undefined && sure[i - 1] !== undefined)
      const changes = known.filter((i) => sure[i] !== sure[i - 1]).length
      return [boundary, (changes + 15 * usualChange[boundary]) / (known.length + 15)]
    }),
  )
  return boundaries.map((boundary) => rates.get(boundary)!)
}

const SCENE_SENTENCES = 14

/** How likely each speaker is at a sentence, from who speaks around it. */
function presence(sentences: Sentence[], votes: Votes[], at: number): Votes {
  const present: Votes = new Map([[STRANGER, 0.5]])
  for (const direction of [-1, 1]) {
    let weight = 1
    for (let i = at + direction; votes[i] && Math.abs(i - at) <= SCENE_SENTENCES; i += direction) {
      const pause = Math.abs(sentences[i].startMs - sentences[i - direction].startMs)
      weight *= pause > 12_000 ? 0.3 : 0.88
      let unexplained = 1
      for (const [speaker, share] of votes[i]) {
        unexplained -= share
        if (share > 0.1) present.set(speaker, (present.get(speaker) ?? 0) + weight * share)
      }
      // The more lines the script lacks here, the likelier it lacks a character too.
      present.set(STRANGER, present.get(STRANGER)! + 0.3 * weight * unexplained)
    }
  }
  for (const speaker of votes[at].keys()) present.set(speaker, (present.get(speaker) ?? 0) + 0.1)
  // Whoever has said much is not that much likelier to speak next than one who has said little.
  for (const [speaker, weight] of present) present.set(speaker, weight ** 0.7)
  const total = sumOf([...present.values()], (weight) => weight)
  for (const [speaker, weight] of present) present.set(speaker, weight / total)
  return present
}

function normalise(values: number[]): number[] {
  const total = sumOf(values, (value) => value)
  return values.map((value) => value / total)
}

/** The likeliest speaker of each sentence. `addresses` tells whether a sentence calls a speaker by name. */
export function followTurns(
  sentences: Sentence[],
  votes: Votes[],
  addresses: (sentence: number, speaker: number) => boolean,
): { speaker: number; probability: number }[] {
  const changes = changeChances(sentences, votes)
  const steps = sentences.map((_, i) => {
    const present = presence(sentences, votes, i)
    const silent = Math.max(0.002, 1 - sumOf([...votes[i].values()], (share) => share))
    const speakers = [...present.keys()]
    const priors = [...present.values()]
    const fits = speakers.map(
      (speaker, k) => ((votes[i].get(speaker) ?? 0) / priors[k] + silent) * (addresses(i, speaker) ? 0.1 : 1),
    )
    return { speakers, priors, fits }
  })
  const move = (i: number, from: number, to: number): number => {
    const { speakers, priors } = steps[i]
    const stays = speakers.indexOf(steps[i - 1].speakers[from])
    if (stays < 0) return priors[to]
    // One stranger may follow another.
    if (speakers[stays] === STRANGER) return changes[i] * priors[to] + (to === stays ? 1 - changes[i] : 0)
    return to === stays ? 1 - changes[i] : (changes[i] * priors[to]) / (1 - priors[stays])
  }
  const forward: number[][] = []
  steps.forEach(({ priors, fits }, i) => {
    const reach = (to: number): number =>
      i > 0 ? forward[i - 1].reduce((sum, mass, from) => sum + mass * move(i, from, to), 0) : priors[to]
    forward.push(normalise(fits.map((fit, to) => fit * reach(to))))
  })
  const verdicts = []
  let backward: number[] = []
  for (let i = steps.length - 1; i >= 0; i--) {
    const later = backward
    const onward = (from: number): number =>
      later.reduce((sum, mass, to) => sum + mass * steps[i + 1].fits[to] * move(i + 1, from, to), 0)
    backward = normalise(forward[i].map((_, from) => (later.length > 0 ? onward(from) : 1)))
    const posterior = normalise(forward[i].map((mass, k) => mass * backward[k]))
    const best = highest(posterior.keys(), (k) => posterior[k])!
    verdicts.push({ speaker: steps[i].speakers[best], probability: posterior[best] })
  }
  return verdicts.reverse()
}
