// node test/bench/alignment.bench.ts DATA_FOLDER [SOURCE TARGET]
// The error rate on the gold alignments, then time and memory on a training corpus (de en unless told).
import { readFileSync } from 'node:fs'
import { trainAligner } from '#engine/smt/align/aligner.ts'
import { findLeakage } from '#engine/smt/prepare/leakage.ts'
import { prepareBitext } from '#engine/smt/prepare/prepare.ts'
import { encodeWords } from '../support/words.ts'
import { inBlocks, readColumns, timed } from './bitext.ts'

const [folder, source = 'de', target = 'en'] = process.argv.slice(2)

async function errorRate() {
  const read = (name) =>
    readFileSync(`${folder}/gold/word-alignment/${name}`, 'utf8').toLowerCase().trimEnd().split('\n')
  const [english, french] = ['en', 'fr'].map((language) => [
    ...read(`test.${language}`),
    ...read(`train-small.${language}`),
  ])
  const { links, starts } = (await trainAligner(encodeWords(english, french))).alignment
  let sure = 0
  let sureFound = 0
  let possibleFound = 0
  const gold = read('test.gold').map((line) => new Set(line.split(' ')))
  gold.forEach((marked, line) => {
    sure += [...marked].filter((link) => link.includes('-')).length
    for (const link of links.subarray(starts[line], starts[line + 1])) {
      const has = (mark) => marked.has(`${link >> 8}${mark}${link & 255}`)
      if (has('-')) sureFound++
      if (has('-') || has('?')) possibleFound++
    }
  })
  const found = starts[gold.length]
  return {
    errorRate: 1 - (sureFound + possibleFound) / (found + sure),
    precision: possibleFound / found,
    recall: sureFound / sure,
  }
}

console.log(
  Object.entries(await errorRate())
    .map(([name, value]) => `${name} ${value.toFixed(3)}`)
    .join(', '),
)

const pair = `${folder}/${source === 'en' ? target : source}-en`
const training = readColumns(`${pair}/train.tsv.gz`)
const test = readColumns(`${pair}/test.news.tsv`)

const blocks = () => inBlocks(training[source], training[target])
const sides = blocks().map((block) => [block.source, block.target])
const leakage = await timed(() => findLeakage([test[source], test[target]], sides))
const prepared = await timed(() => prepareBitext({ source, target }, blocks()))
const aligned = await timed(() => trainAligner(prepared.result))
for (const [side, { tokens, starts, vocabularySize }] of Object.entries(prepared.result.bitext))
  console.log(`${side}: ${starts.length - 1} lines, ${tokens.length} tokens, ${vocabularySize} words`)
console.table({ 'Find leakage': leakage.row, Prepare: prepared.row, Align: aligned.row })
