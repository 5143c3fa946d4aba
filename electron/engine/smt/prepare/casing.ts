import { sharedArray } from '../../parallel/shared-arrays.ts'
import { spelling } from '../../text/normalize.ts'
import { Vocabulary, wordAt, wordsOf, type VocabularyData } from '../../text/vocabulary.ts'
import { PairCounts } from '../pair-counts.ts'
import { SENTENCE_END, type TokenLines } from '../token-lines.ts'
import type { ScannedText } from './scanned-text.ts'

/**
 * The two commonest ways to write each word inside a sentence. Choice `2 * word` is the usual one and `2 * word + 1`
 * its rival; a choice with a count of 0 does not exist.
 */
export interface CasingData {
  forms: VocabularyData
  formOfChoice: Int32Array
  choiceCounts: Int32Array
  /** `PairCounts` of a choice with the word before it, and with the word after it, for words with a real rival. */
  before: Int32Array
  after: Int32Array
}

/** A rival that is rarer than this share of the usual form is never chosen. */
const RAREST_RIVAL = 0.01
/** How many sightings the word's overall habit is worth, against those beside one neighbour. */
const HABIT_WEIGHT = 1

export const endsSentence = (word: string): boolean => /^[.!?。！？؟]$/.test(word)
export const hasLetterOrDigit = (word: string): boolean => /[\p{L}\p{N}]/u.test(word)

const hasRival = (counts: Int32Array, word: number): boolean => counts[2 * word + 1] > counts[2 * word] * RAREST_RIVAL

const PUNCTUATION = 0
/** Punctuation after which a capital says nothing about the word. */
const OPENER = 1
const LOWER_CASE = 2
const OTHER_WORD = 3

function roleOf(token: string): number {
  if (!hasLetterOrDigit(token)) return endsSentence(token) || /[:“–…]/.test(token) ? OPENER : PUNCTUATION
  return /^\p{Ll}/u.test(token) ? LOWER_CASE : OTHER_WORD
}

/** Visits the tokens whose case is their own: not those that start a sentence, nor those of a line all in capitals. */
function forEachTelling(
  text: ScannedText,
  roles: Uint8Array,
  visit: (token: number, before: number, after: number | undefined) => void,
): void {
  for (const { tokens, starts } of text.blocks) {
    for (let line = 0; line + 1 < starts.length; line++) {
      const end = starts[line + 1]
      let lowerCase = starts[line]
      while (lowerCase < end && roles[tokens[lowerCase]] !== LOWER_CASE) lowerCase++
      if (lowerCase === end) continue
      for (let at = starts[line], isFirst = true; at < end; at++) {
        const role = roles[tokens[at]]
        if (role >= LOWER_CASE && !isFirst) visit(tokens[at], tokens[at - 1], at + 1 < end ? tokens[at + 1] : undefined)
        if (role !== PUNCTUATION) isFirst = role === OPENER
      }
    }
  }
}

/** `words` has a line for each of the text's spellings, with the words that it becomes. */
export function learnCasing(text: ScannedText, words: TokenLines): CasingData {
  const forms = new Vocabulary()
  const spellings = text.spellings.toData()
  const roles = Uint8Array.from(wordsOf(spellings), roleOf)
  const formOf = Int32Array.from(wordsOf(spellings), (token) => forms.add(spelling(token)))
  const wordOf = (token: number): number => words.tokens[words.starts[token]]

  const formCounts = new Int32Array(forms.size)
  forEachTelling(text, roles, (token) => formCounts[formOf[token]]++)

  const formOfChoice = sharedArray(Int32Array, 2 * words.vocabularySize)
  const choiceCounts = sharedArray(Int32Array, 2 * words.vocabularySize)
  formOf.forEach((form, token) => {
    if (words.starts[token + 1] - words.starts[token] > 1) return
    const usual = 2 * wordOf(token)
    const count = formCounts[form]
    formCounts[form] = 0
    if (count <= choiceCounts[usual + 1]) return
    const choice = count > choiceCounts[usual] ? usual : usual + 1
    formOfChoice[usual + 1] = formOfChoice[usual]
    choiceCounts[usual + 1] = choiceCounts[usual]
    formOfChoice[choice] = form
    choiceCounts[choice] = count
  })

  const before = new PairCounts()
  const after = new PairCounts()
  forEachTelling(text, roles, (token, previous, next) => {
    const word = wordOf(token)
    if (!hasRival(choiceCounts, word)) return
    const choice = formOfChoice[2 * word] === formOf[token] ? 2 * word : 2 * word + 1
    if (formOfChoice[choice] !== formOf[token]) return
    before.add(choice, wordOf(previous), 1)
    after.add(choice, next === undefined ? SENTENCE_END : wordOf(next), 1)
  })
  return { forms: forms.toData(), formOfChoice, choiceCounts, before: before.toData(), after: after.toData() }
}

/** How a word is written between these neighbours, by naive Bayes; nothing if it was never seen inside a sentence. */
export function casedForm(casing: CasingData, before: number, word: number, after: number): string | undefined {
  const { choiceCounts } = casing
  const usual = 2 * word
  if (!choiceCounts[usual]) return undefined
  let rivalOdds = 0
  if (hasRival(choiceCounts, word)) {
    const rivalShare = choiceCounts[usual + 1] / (choiceCounts[usual] + choiceCounts[usual + 1])
    const oddsBeside = (counts: PairCounts, neighbour: number): number =>
      (counts.get(usual + 1, neighbour) + HABIT_WEIGHT * rivalShare) /
      (counts.get(usual, neighbour) + HABIT_WEIGHT * (1 - rivalShare))
    rivalOdds = oddsBeside(new PairCounts(casing.before), before) * oddsBeside(new PairCounts(casing.after), after)
    rivalOdds *= (1 - rivalShare) / rivalShare
  }
  return wordAt(casing.forms, casing.formOfChoice[rivalOdds > 1 ? usual + 1 : usual])
}
