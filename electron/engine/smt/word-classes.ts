/** Classes of words that keep the same company, by the exchange algorithm of Kneser and Ney. */
import { sharedArray, sharedCopy } from '../parallel/shared-arrays.ts'
import { PairCounts } from '../containers/pair-counts.ts'
import { startsOf } from '../containers/starts.ts'
import { FIRST_WORD, SENTENCE_END, SENTENCE_START, type TokenLines, UNKNOWN_WORD } from './token-lines.ts'

export interface WordClasses {
  /** Every class is below this. A sentence's start and end are their own classes. */
  count: number
  /** A word that the text lacks is in the class that has most of its rarest words. */
  ofWord: Int32Array
}

export const classOf = ({ ofWord }: WordClasses, word: number): number =>
  ofWord[word < ofWord.length ? word : UNKNOWN_WORD]

export const inClasses = (classes: WordClasses, { tokens, starts }: TokenLines): TokenLines => ({
  tokens: sharedCopy(
    Int32Array,
    tokens.map((word) => classOf(classes, word)),
  ),
  starts,
  vocabularySize: classes.count,
})

// The constants here were set by judgement.
const ROUNDS = 3
/** Rarer words hardly shape a class, so they wait for the last round. */
const LEAST_COUNT = 3
/** Most words stand beside a class at most this often, so what such a word would gain there is kept ready. */
const FEW_TIMES = 3

const TABLE_SIZE = 1 << 16
const TABLE = Float64Array.from({ length: TABLE_SIZE }, (_, n) => n && n * Math.log(n))
const nLogN = (n: number): number => (n < TABLE_SIZE ? TABLE[n] : n * Math.log(n))

export function clusterWords({ text, count }: { text: TokenLines; count: number }): WordClasses {
  const bigrams = countBigrams(text)
  const frequencies = new Int32Array(text.vocabularySize)
  bigrams.forEach((_, word, times) => (frequencies[word] += times))
  // Ids fall with frequency, so each of the commonest words founds a class.
  const ofWord = sharedArray(Int32Array, text.vocabularySize)
  for (let word = 0; word < ofWord.length; word++)
    ofWord[word] = word < count ? word : FIRST_WORD + (word % (count - FIRST_WORD))

  const sizes = new Int32Array(count)
  frequencies.forEach((times, word) => (sizes[ofWord[word]] += times))
  const [after, before] = [true, false].map((isAfter) => new Company(bigrams, isAfter, { count, ofWord }))
  const shift = (word: number, sign: number) => {
    after.shift(ofWord[word], sign, before)
    before.shift(ofWord[word], sign, after)
    sizes[ofWord[word]] += sign * frequencies[word]
  }
  const gains = new Float64Array(count)
  for (let round = 1; round <= ROUNDS; round++) {
    for (let word = FIRST_WORD; word < ofWord.length; word++) {
      if (frequencies[word] < (round < ROUNDS ? LEAST_COUNT : 1)) continue
      after.gather(word)
      before.gather(word)
      shift(word, -1)
      setSizeCosts(gains, sizes, frequencies[word])
      after.addGains(gains)
      before.addGains(gains)
      ofWord[word] = placeOfLargest(gains)
      shift(word, 1)
    }
  }

  const rarest = new Float64Array(count)
  frequencies.forEach((times, word) => (rarest[ofWord[word]] += times && 1 / times ** 2))
  const usual = placeOfLargest(rarest)
  frequencies.forEach((times, word) => times === 0 && word !== SENTENCE_START && (ofWord[word] = usual))
  ofWord[SENTENCE_END] = SENTENCE_END
  return { count, ofWord }
}

/** Computes what each class loses by growing. */
function setSizeCosts(gains: Float64Array, sizes: Int32Array, times: number): void {
  for (let to = 0; to < gains.length; to++) gains[to] = 2 * (nLogN(sizes[to]) - nLogN(sizes[to] + times))
}

/** Finds the class with the largest value, leaving out those of the reserved ids. */
function placeOfLargest(values: Float64Array): number {
  let best = FIRST_WORD
  for (let i = FIRST_WORD + 1; i < values.length; i++) if (values[i] > values[best]) best = i
  return best
}

function countBigrams({ tokens, starts }: TokenLines): PairCounts {
  const bigrams = new PairCounts()
  for (let line = 0; line < starts.length - 1; line++) {
    let previous = SENTENCE_START
    for (let i = starts[line]; i < starts[line + 1]; previous = tokens[i++]) bigrams.add(previous, tokens[i], 1)
    bigrams.add(previous, SENTENCE_END, 1)
  }
  return bigrams
}

/** The neighbours on one side, of every word and every class. A word beside itself says nothing and is left out. */
class Company {
  /** At `neighbour * count + own`, so that one neighbouring class is weighed against all classes in a row. */
  private readonly classPairs: Int32Array
  /** At `more * classPairs.length + cell`: what so many more pairs in that cell would add to the log likelihood. */
  private readonly readyGains: Float32Array
  private readonly classes: WordClasses
  /** Word `w` has the neighbours `starts[w]` up to `starts[w + 1]`. */
  private readonly starts: Int32Array
  private readonly neighbours: Int32Array
  private readonly times: Int32Array
  /** The classes beside the word last gathered, and how often each stands there. */
  private readonly gathered: number[] = []
  private readonly gatheredTimes: Int32Array

  constructor(bigrams: PairCounts, isAfter: boolean, classes: WordClasses) {
    const { count, ofWord } = classes
    const forEach = (visit: (word: number, neighbour: number, times: number) => void) =>
      bigrams.forEach((first, second, times) => {
        if (first !== second) visit(isAfter ? first : second, isAfter ? second : first, times)
      })
    const lengths = new Int32Array(ofWord.length)
    forEach((word) => lengths[word]++)
    this.classes = classes
    this.classPairs = new Int32Array(count * count)
    this.gatheredTimes = new Int32Array(count)
    this.starts = startsOf(lengths)
    this.neighbours = new Int32Array(this.starts[ofWord.length])
    this.times = new Int32Array(this.neighbours.length)
    const next = this.starts.slice()
    forEach((word, neighbour, times) => {
      this.neighbours[next[word]] = neighbour
      this.times[next[word]++] = times
      this.classPairs[ofWord[neighbour] * count + ofWord[word]] += times
    })
    this.readyGains = new Float32Array((FEW_TIMES + 1) * count * count)
    for (let cell = 0; cell < count * count; cell++) this.addPairs(cell, 0)
  }

  gather(word: number): void {
    const { gathered, gatheredTimes } = this
    for (const neighbour of gathered) gatheredTimes[neighbour] = 0
    gathered.length = 0
    for (let i = this.starts[word]; i < this.starts[word + 1]; i++) {
      const neighbour = this.classes.ofWord[this.neighbours[i]]
      if (gatheredTimes[neighbour] === 0) gathered.push(neighbour)
      gatheredTimes[neighbour] += this.times[i]
    }
  }

  /** Adds the gathered word to a class, or takes it out, here and as the other side sees it. */
  shift(own: number, sign: number, other: Company): void {
    const { count } = this.classes
    for (const neighbour of this.gathered) {
      this.addPairs(neighbour * count + own, sign * this.gatheredTimes[neighbour])
      other.addPairs(own * count + neighbour, sign * this.gatheredTimes[neighbour])
    }
  }

  /** Computes what the gathered word would add to the text's log likelihood in each class. */
  addGains(gains: Float64Array): void {
    const readyRows: number[] = []
    for (const neighbour of this.gathered) {
      const [row, times] = [neighbour * gains.length, this.gatheredTimes[neighbour]]
      if (times <= FEW_TIMES) readyRows.push(times * this.classPairs.length + row)
      else addComputedRow(gains, this.classPairs, row, times)
    }
    // Rows are added four at a time. Where fewer are left, the table's first row stands in, which is all zeros.
    for (let i = 0; i < readyRows.length; i += 4) addFourRows(gains, this.readyGains, ...readyRows.slice(i, i + 4))
  }

  private addPairs(cell: number, times: number): void {
    const { classPairs, readyGains } = this
    const count = (classPairs[cell] += times)
    for (let more = 1; more <= FEW_TIMES; more++)
      readyGains[more * classPairs.length + cell] = nLogN(count + more) - nLogN(count)
  }
}

function addComputedRow(gains: Float64Array, classPairs: Int32Array, row: number, times: number): void {
  for (let to = 0; to < gains.length; to++) {
    const count = classPairs[(row + to) | 0]
    gains[to] += nLogN((count + times) | 0) - nLogN(count)
  }
}

function addFourRows(gains: Float64Array, table: Float32Array, first = 0, second = 0, third = 0, fourth = 0): void {
  for (let to = 0; to < gains.length; to++)
    gains[to] +=
      table[(first + to) | 0] + table[(second + to) | 0] + (table[(third + to) | 0] + table[(fourth + to) | 0])
}
