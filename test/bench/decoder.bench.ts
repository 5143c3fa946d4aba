/**
 * Times the language model, phrase extraction and tuning, and draws the decoder's curve of speed against BLEU:
 *
 *     node test/bench/decoder.bench.ts FOLDER [SOURCE TARGET [SEEDS]]
 *
 * FOLDER has `train.tsv.gz`, `dev.GENRE.tsv` and `test.GENRE.tsv`, with a column for each language, and is named
 * after the languages unless they are given.
 */
import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { bleu } from '#engine/metrics/bleu.ts'
import { countSegments } from '#engine/metrics/count.ts'
import { corpusScore } from '#engine/metrics/statistics.ts'
import { trainAligner } from '#engine/smt/align/aligner.ts'
import { DEFAULT_BEAM } from '#engine/smt/decode/search.ts'
import { createSystem, type Weights } from '#engine/smt/decode/system.ts'
import { translate } from '#engine/smt/decode/translate.ts'
import { trainLanguageModel } from '#engine/smt/lm/kneser-ney.ts'
import { perplexity } from '#engine/smt/lm/perplexity.ts'
import { indexCorpus } from '#engine/smt/phrases/index-corpus.ts'
import { extractPhrases } from '#engine/smt/phrases/extract-phrases.ts'
import { prepareBitext } from '#engine/smt/prepare/prepare.ts'
import { encodeForTranslation } from '#engine/smt/prepare/translation-input.ts'
import { outputWords, Writer } from '#engine/smt/prepare/writer.ts'
import { translatorThreads } from '#engine/smt/translator-threads.ts'
import { batchCount, tune } from '#engine/smt/tune/tune.ts'
import { inBlocks, readColumns, timed } from './bitext.ts'

const BEAMS = [2, 4, 8, 12, DEFAULT_BEAM, 25, 50]

const [folder, ...rest] = process.argv.slice(2)
const [source, target, seeds = '1'] = rest.length > 0 ? rest : basename(folder).split('-')
const genres = readdirSync(folder).flatMap((file) => /^test\.(.+)\.tsv$/.exec(file)?.[1] ?? [])
const read = (role: string) => genres.map((genre) => readColumns(join(folder, `${role}.${genre}.tsv`)))
const column = (tables: Record<string, string[]>[], language: string) => tables.flatMap((table) => table[language])

const stages: Record<string, object> = {}
async function stage<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  const { result, row } = await timed(work)
  stages[name] = row
  return result
}

const train = readColumns(join(folder, 'train.tsv.gz'))
const [devTables, testTables] = [read('dev'), read('test')]
const prepared = await stage('prepare', () => prepareBitext({ source, target }, inBlocks(train[source], train[target])))
const { alignment } = await stage('align', () => trainAligner(prepared))
const [dev, test] = [devTables, testTables].map((tables) =>
  encodeForTranslation(prepared, column(tables, source), [column(tables, target)]),
)

await using threads = translatorThreads()
const model = await stage('language model', () => trainLanguageModel(prepared.bitext.target))
const index = await stage('index', () => indexCorpus(threads, prepared.bitext, alignment))
const table = await stage('extract', () => extractPhrases(threads, index, [dev.text.lines, test.text.lines]))
const system = createSystem(table, [[{ model, weight: 1 }]])

const writer = new Writer(prepared.target, column(devTables, target))
const settings = { lowercase: true, source, target }

async function evaluate(weights: Weights, beam: number) {
  const { result: translations, row } = await timed(() => translate(threads, system, weights, test.text, { beam }))
  let line = 0
  const bleus = testTables.map((table, genre) => {
    const outputs = table[target].map(() => writer.write(outputWords(translations[line]), test.sentences[line++]).text)
    const statistics = countSegments(
      bleu,
      { output: outputs, references: table[target].map((text) => [text]) },
      settings,
    )
    return [genres[genre], +corpusScore(bleu, statistics).toFixed(2)]
  })
  const pace = (seconds: number) => Math.round(test.text.lines.tokens.length / seconds)
  return {
    ...Object.fromEntries(bleus),
    'tokens a second': pace(row.seconds),
    'a CPU second': pace(row['CPU seconds']),
  }
}

const results: Record<string, object> = {}
for (let seed = 1; seed <= Number(seeds); seed++) {
  const count = batchCount(dev.sentences.length)
  const shares = Map.groupBy(dev.sentences.keys(), (line) => line % count)
  const batches = [...shares.values()].map((lines) => () => [{ system, lines }])
  const { weights } = await stage(`tune, seed ${seed}`, () => tune(threads, batches, dev, { seed }))
  for (const beam of seed === 1 ? BEAMS : [DEFAULT_BEAM])
    results[`seed ${seed}, beam ${beam}`] = await evaluate(weights, beam)
}
console.table(stages)
console.table(results)
console.log('Perplexity of the test references:', perplexity([{ model, weight: 1 }], test.references[0]))
