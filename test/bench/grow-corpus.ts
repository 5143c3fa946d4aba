// node test/bench/grow-corpus.ts CORPUS_FOLDER OUT_FOLDER PAIRS [TOKENS]: a corpus whose words and n-grams keep growing.
//
// Copies would add no word and no n-gram, and flatter every table. So each new pair joins or skips real ones, to reach
// TOKENS a pair (the genre paper's 30); half of its aligned word pairs are swapped for others of like frequency; and rare
// ones often get a made-up ending on both sides, drawn from a long tail. The text is nonsense, but aligns as real text does.
import { copyFileSync, createWriteStream, globSync, mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { Random } from '#engine/random.ts'
import { trainAligner } from '#engine/smt/align/aligner.ts'
import { prepareBitext } from '#engine/smt/prepare/prepare.ts'
import { lineAt } from '#engine/smt/token-lines.ts'
import { wordsOf } from '#engine/text/vocabulary.ts'
import { inBlocks, readColumns } from './bitext.ts'

const [from, out, wanted, length = 30.3] = process.argv.slice(2)
if (!wanted) throw new Error('Give the corpus folder, a folder to write to, and the number of pairs.')
const TOKENS_A_PAIR = Number(length)
const SWAPPED = 0.5
/** Ids fall with frequency. */
const RARE_FROM = 4000
const NEW_ENDINGS = 0.15

const { subcorpus, genre, document, ...texts } = readColumns(join(from, 'train.tsv.gz'))
const [source, target] = Object.keys(texts)
const prepared = await prepareBitext({ source, target }, inBlocks(texts[source], texts[target]))
const { alignment } = await trainAligner(prepared)
const sides = [prepared.bitext.source, prepared.bitext.target]
const words = [prepared.source, prepared.target].map(({ vocabulary }) => [...wordsOf(vocabulary)])
const random = new Random(1)

const bandOf = (word) => Math.floor(Math.log2(word))
const linksOf = (line) =>
  Array.from(alignment.links.subarray(alignment.starts[line], alignment.starts[line + 1]), (link) => [
    link >> 8,
    link & 0xff,
  ])
const bands = []
for (let line = 0; line < document.length; line++)
  for (const link of linksOf(line)) {
    const pair = link.map((at, side) => lineAt(sides[side], line)[at])
    ;(bands[bandOf(pair[0])] ??= []).push(pair)
  }

function rewrite(line) {
  const ids = sides.map((side) => lineAt(side, line))
  const tokens = ids.map((own, side) => Array.from(own, (id) => words[side][id]))
  for (const link of linksOf(line)) {
    if (random.float() > SWAPPED) continue
    const band = bands[bandOf(ids[0][link[0]])]
    const pair = band[random.below(band.length)]
    const hasEnding = pair[0] >= RARE_FROM && random.float() < NEW_ENDINGS
    const ending = hasEnding
      ? [...String(Math.floor(1 / random.float() ** 1.5))].map((digit) => 'aeioubdkls'[digit]).join('')
      : ''
    for (const side of [0, 1]) tokens[side][link[side]] = words[side][pair[side]] + ending
  }
  return tokens
}

function* rows() {
  yield `subcorpus\tgenre\tdocument\t${source}\t${target}\n`
  let [line, tokens, block] = [0, 0, '']
  for (let pair = 1; pair <= Number(wanted); pair++) {
    const isAhead = tokens > pair * TOKENS_A_PAIR
    while (isAhead && lineAt(sides[0], line % document.length).length > TOKENS_A_PAIR) line++
    const at = line % document.length
    const name = `${document[at]}/${Math.floor(line / document.length)}`
    const parts = []
    do tokens += parts[parts.push(rewrite(line++ % document.length)) - 1][0].length
    while (tokens < pair * TOKENS_A_PAIR - 7 && parts.length < 8)
    block += `${[subcorpus[at], genre[at], name, ...[0, 1].map((side) => parts.map((part) => part[side].join(' ')).join(' '))].join('\t')}\n`
    if (pair % 1000) continue
    yield block
    block = ''
  }
  yield block
  console.log(`${wanted} pairs, ${tokens} source tokens`)
}

mkdirSync(out, { recursive: true })
await pipeline(rows, createGzip({ level: 1 }), createWriteStream(join(out, 'train.tsv.gz')))
for (const path of globSync(join(from, '{dev,test}.*.tsv'))) copyFileSync(path, join(out, basename(path)))
