import type { Direction } from '#shared/corpus.ts'
import { withRoom } from '../../growing.ts'
import { sharedArray, sharedCopy } from '../../parallel/shared-arrays.ts'
import { learnTypography } from '../../text/typography.ts'
import { Vocabulary, wordsOf } from '../../text/vocabulary.ts'
import { lineAt, type Bitext, type TokenLines } from '../token-lines.ts'
import { learnCasing } from './casing.ts'
import { normalizerOf, splitsWords, splitterOf, type Preparation, type WordRules } from './preparation.ts'
import { scanSides, type ScannedText } from './scanned-text.ts'

export interface PreparedBitext {
  bitext: Bitext
  source: Preparation
  target: Preparation
}

export interface PreparedText {
  lines: TokenLines
  preparation: Preparation
}

/** The words with the reserved ids. The scanner can make none of them. */
const reservedWords = ['<unk>', '<s>', '</s>']

/** Learns how to read and write both languages from the training text, and encodes it. Every line keeps its place. */
export async function prepareBitext(
  direction: Direction,
  blocks: Iterable<{ source: string[]; target: string[] }>,
): Promise<PreparedBitext> {
  const sides = Iterator.from(blocks).map(({ source, target }) => [source, target])
  const [sourceText, targetText] = await scanSides([direction.source, direction.target], sides)
  const source = learnSide(sourceText, { language: direction.source, side: 'source' })
  const target = learnSide(targetText, { language: direction.target, side: 'target' })
  return {
    bitext: { source: source.lines, target: target.lines },
    source: source.preparation,
    target: target.preparation,
  }
}

/** Encodes more text of a prepared language. Its new words get ids after the old ones, which stay as they are. */
export async function prepareMonolingual(known: Preparation, blocks: Iterable<string[]>): Promise<PreparedText> {
  const sides = Iterator.from(blocks).map((texts) => [texts])
  const [text] = await scanSides([known.language], sides)
  const vocabulary = new Vocabulary(known.vocabulary)
  const lines = encode(text, wordsOfSpellings(text, known, vocabulary))
  return { lines, preparation: { ...known, vocabulary: vocabulary.toData() } }
}

function learnSide(text: ScannedText, rules: WordRules): PreparedText {
  if (splitsWords(rules)) rules = { ...rules, lexicon: countWords(text, rules) }
  const vocabulary = new Vocabulary()
  for (const word of reservedWords) vocabulary.add(word)
  const words = wordsOfSpellings(text, rules, vocabulary)
  const preparation: Preparation = { ...rules, vocabulary: vocabulary.toData() }
  if (rules.side === 'target') {
    preparation.casing = learnCasing(text, words)
    preparation.typography = learnTypography(rules.language, text.sample)
  }
  return { lines: encode(text, words), preparation }
}

function countWords(text: ScannedText, rules: WordRules): WordRules['lexicon'] {
  const normalize = normalizerOf(rules)
  const words = new Vocabulary()
  const counts = new Int32Array(text.spellings.size)
  let id = 0
  for (const spelling of wordsOf(text.spellings.toData())) counts[words.add(normalize(spelling))] += text.counts[id++]
  return { words: words.toData(), counts: sharedCopy(Int32Array, counts.subarray(0, words.size)) }
}

/** A line for each spelling, with the words that it becomes. Words join the vocabulary commonest first. */
function wordsOfSpellings(text: ScannedText, rules: WordRules, vocabulary: Vocabulary): TokenLines {
  const normalize = normalizerOf(rules)
  const split = splitterOf(rules)
  const pieces = new Vocabulary()
  const starts = new Int32Array(text.spellings.size + 1)
  let tokens = new Int32Array(0)
  let counts = new Int32Array(0)
  let id = 0
  for (const spelling of wordsOf(text.spellings.toData())) {
    let end = starts[id]
    for (const { word } of split(normalize(spelling))) {
      const piece = pieces.add(word)
      tokens = withRoom(tokens, end + 1)
      counts = withRoom(counts, pieces.size)
      tokens[end++] = piece
      counts[piece] += text.counts[id]
    }
    starts[++id] = end
  }

  // Common words with small ids lie close together in every table that is indexed by word.
  const order = Int32Array.from({ length: pieces.size }, (_, piece) => piece).sort(
    (a, b) => counts[b] - counts[a] || a - b,
  )
  const ids = new Int32Array(pieces.size)
  for (const piece of order) ids[piece] = vocabulary.add(pieces.word(piece))
  return { tokens: tokens.subarray(0, starts[id]).map((piece) => ids[piece]), starts, vocabularySize: vocabulary.size }
}

function encode(text: ScannedText, words: TokenLines): TokenLines {
  let tokenCount = 0
  for (let id = 0; id < text.spellings.size; id++) tokenCount += text.counts[id] * lineAt(words, id).length
  const tokens = sharedArray(Int32Array, tokenCount)
  const starts = sharedArray(Int32Array, text.lineCount + 1)
  let line = 0
  let end = 0
  for (const block of text.blocks) {
    for (let next = 1, at = 0; next < block.starts.length; next++) {
      for (; at < block.starts[next]; at++) {
        const id = block.tokens[at]
        for (let word = words.starts[id]; word < words.starts[id + 1]; word++) tokens[end++] = words.tokens[word]
      }
      starts[++line] = end
    }
  }
  return { tokens, starts, vocabularySize: words.vocabularySize }
}
