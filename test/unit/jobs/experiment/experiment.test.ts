import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { digestOf } from '#engine/digest.ts'
import { Threads } from '#engine/parallel/threads.ts'
import { experiment } from '#jobs/experiment/run.ts'
import { runJob } from '#jobs/index.ts'
import { whileWaiting } from '#operations/keep-process.ts'
import { localApi } from '#service/index.ts'
import { parseInput } from '#shared/api/dispatch.ts'
import { jobs } from '#shared/api/index.ts'
import { experimentSection } from '#shared/report/experiment.ts'
import { DiskCache } from '#store/cache/disk-cache.ts'
import { idColumn, textColumn, translationColumn } from '#store/corpus/columns.ts'
import { openProject } from '#store/file/project-file.ts'
import { edit } from '#store/history/edits.ts'
import { correctLabels } from '#store/labels/label-corrections.ts'
import { listSystems, readRecipe, requireSystem } from '#store/systems/systems.ts'
import { readTraces } from '#store/systems/trained-systems.ts'
import { requireVariable } from '#store/labels/variables.ts'
import { tritext } from '../../../support/cli.ts'
import { newProject } from '../../../support/project.ts'
import { addCorpus, sampleDocuments, smallCorpus } from '../../../support/sample-corpus.ts'
import { scratchFile, scratchPath } from '../../../support/scratch.ts'

afterEach(() => vi.unstubAllEnvs())

function setUp(corpus = smallCorpus()) {
  const project = newProject()
  const sets = addCorpus(project, corpus)
  const outputOf = (name) => translationColumn(project, sets.test.id, requireSystem(project, name).id)
  return { project, sets, outputOf, api: localApi(project) }
}

/** Runs an experiment, and lists the kinds of things that it had to compute. */
async function watch(project, settings, disk = new DiskCache(project.path)) {
  const computed = new Map()
  const cache = {
    has: (key) => disk.has(key),
    remember: (key, compute) =>
      disk.remember(key, async () => {
        const value = await compute()
        const kind = Array.isArray(key[1]) && key[0].length === 64 ? key[1][0] : key[0]
        computed.set(kind, [...(computed.get(kind) ?? []), value])
        return value
      }),
  }
  const progress = []
  const result = await experiment(
    { project, cache, report: (step) => progress.push(step) },
    parseInput(jobs.experiment, settings),
  )
  return { result, computed, progress }
}

test('an experiment scores what it publishes, and does no stage twice', async () => {
  const { project, sets, outputOf, api } = setUp()
  const mine = Array(idColumn(project, sets.test.id).length).fill('mine')
  await runJob(project, 'addSystem', { path: scratchFile('mine.txt', mine.join('\n')), name: 'subcorpus' })
  const { result, progress } = await watch(project, { adapt: ['genre', 'subcorpus'], seeds: 2 })

  expect(listSystems(project).map(({ name }) => name)).toEqual(['subcorpus', 'baseline', 'genre', 'subcorpus-trained'])
  expect(outputOf('subcorpus')).toEqual(mine)
  expect(result.columns.map(({ name }) => name)).toEqual(['news', 'informal', 'all'])
  expect(result.tunings.map(({ pooled }) => pooled)).toEqual([false, false])
  expect(result.systems[0].bleu).toBeGreaterThan(10)
  const compared = await runJob(project, 'compare', { systems: ['baseline', 'genre'], lowercase: true })
  for (const i of [0, 1]) expect(result.systems[i].bleuBySeed[0]).toBeCloseTo(compared.systems[i].scores[0].score, 9)
  const fractions = progress.map(({ fraction }) => fraction)
  expect(fractions.every((fraction, i) => fraction <= 1 && fraction >= (fractions[i - 1] ?? 0) - 1e-9)).toBe(true)
  expect([...new Set(progress.map(({ stage }) => stage))]).toEqual(progress[0].stages)

  const saved = await api.experimentResult({ id: result.id })
  const again = await watch(project, saved.settings)
  expect([...again.computed.keys()]).toEqual([])
  expect(again.result.columns).toEqual(result.columns)
  expect(listSystems(project)).toHaveLength(7)

  edit(project, 'Relabel', () =>
    correctLabels(
      project,
      idColumn(project, sets.train.id).slice(0, 1),
      requireVariable(project, 'subcorpus'),
      'de',
      'other',
    ),
  )
  expect((await api.experimentResult({ id: result.id })).outOfDate).toBe(true)
  const { computed } = await watch(project, saved.settings)
  expect([...computed.keys()].sort()).toEqual(['dev vector', 'labels', 'mixture', 'translations', 'weights'])
  // The subcorpus system alone: two genres, two seeds.
  expect(computed.get('weights')).toHaveLength(4)
})

test('test references reach no stage, and threads change nothing', async () => {
  const corpus = { ...smallCorpus(), monolingual: sampleDocuments('train', 15).slice(-3) }
  const scrambled = structuredClone(corpus)
  for (const { segments } of scrambled.test)
    for (const { texts } of segments) texts.en = [...texts.en].reverse().join('')
  const runs = []
  for (const [i, texts] of [corpus, scrambled].entries()) {
    vi.stubEnv('TRITEXT_THREADS', String(i + 1))
    const { project } = setUp(texts)
    const { computed } = await watch(
      project,
      { adapt: ['all+genre-target', 'register', 'richer'], seeds: 1 },
      new DiskCache(project.path, scratchPath('cache')),
    )
    // Only this entry holds ids, which differ between projects.
    computed.delete('kept text')
    runs.push(Object.fromEntries([...computed].map(([kind, values]) => [kind, values.map(digestOf).sort()])))
  }
  expect(Object.keys(runs[0])).toEqual(
    expect.arrayContaining(['prepared', 'aligner', 'language model', 'weights', 'translations']),
  )
  expect(runs[1]).toEqual(runs[0])
})

test('copies of test documents are dropped from training, monolingual and dev text', async () => {
  const corpus = smallCorpus()
  const secret = {
    texts: {
      de: 'Der Quastenflosser schwimmt langsam durch den alten Hafen.',
      en: 'The coelacanth swims slowly through the old harbour.',
    },
  }
  corpus.test[0].segments.splice(2, 0, secret)
  const copy = { ...corpus.test[0], name: 'copy' }
  const { project, outputOf } = setUp({
    ...corpus,
    train: [...corpus.train, copy],
    dev: [...corpus.dev, copy],
    monolingual: [copy],
  })
  const { training, notes } = await runJob(project, 'experiment', { adapt: ['dev'], seeds: 1 })
  expect(training.leakage).toEqual({ pairs: copy.segments.length, monolingualLines: copy.segments.length })
  expect(notes[0]).toContain(`dropping ${copy.segments.length} pairs`)
  expect(notes.join()).toContain(`lost ${copy.segments.length} lines that copied test text`)
  const clean = setUp(corpus).project
  await runJob(clean, 'experiment', { adapt: ['dev'], seeds: 1 })
  const routesOf = (project) => readRecipe(project, requireSystem(project, 'dev').id).routes
  expect(routesOf(project)).toEqual(routesOf(clean))
  for (const system of ['baseline', 'dev']) expect(outputOf(system)[2]).not.toContain('coelacanth')
})

test('a genre without dev text is not adapted towards another genre', async () => {
  const corpus = smallCorpus()
  const only = (genre, documents) => documents.filter(({ labels }) => labels.genre === genre)
  const { project, outputOf } = setUp({ ...corpus, dev: only('news', corpus.dev), test: only('informal', corpus.test) })
  const { notes } = await runJob(project, 'experiment', { adapt: ['all', 'document+lexical+richer'], seeds: 1 })
  expect(outputOf('all')).toEqual(outputOf('document+lexical+richer'))
  expect(notes.join()).toContain('no dev text like informal')
})

test('each richer model explains its phrases alone, and the control of a system has just its models', async () => {
  const { project, sets } = setUp()
  const { systems } = await runJob(project, 'experiment', { adapt: ['lm+classes', 'context'], seeds: 1 })
  expect(systems.map(({ control }) => control)).toEqual([null, 'classes', null])
  const [segmentId] = idColumn(project, sets.test.id)
  for (const system of ['lm+classes', 'context']) {
    const [{ trace }] = readTraces(project, requireSystem(project, system).id, [segmentId])
    const [start, end] = trace.phrases.find(([start]) => !trace.copied.includes(start))
    const { candidates } = await runJob(project, 'explainPhrase', { systems: [system], segmentId, start, end })
    expect(candidates[0].scores[0].chosen).toBe(true)
    expect(candidates.some(({ scores }) => scores[0].adaptation !== 0)).toBe(system === 'context')
  }
})

test('explaining a word that only the dev pairs have says that the baseline passed it through', async () => {
  const documentOf = (name, ...rows) => [{ name, segments: rows.map(([de, en]) => ({ texts: { de, en } })) }]
  const { project, sets } = setUp({
    train: documentOf('a', ['haus', 'house']),
    dev: documentOf('b', ['baum', 'tree'], ['hund', 'dog']),
    test: documentOf('c', ['haus baum', 'house tree']),
  })
  await runJob(project, 'experiment', { adapt: ['dev'], seeds: 1 })
  const [segmentId] = idColumn(project, sets.test.id)
  const { notes } = await runJob(project, 'explainPhrase', {
    systems: ['baseline', 'dev'],
    segmentId,
    start: 1,
    end: 2,
  })
  expect(notes[0]).toBe('In “Baseline”, “baum” is passed through untranslated.')
})

test('a category with too little data uses the baseline, and the table says so', async () => {
  const { project, sets, outputOf } = setUp()
  const result = await runJob(project, 'experiment', { adapt: ['act'], seeds: 1 })
  const [table] = result.categoryTables
  const byName = Object.fromEntries(table.categories.map((category) => [category.name, category]))
  expect(byName.declarative.fallback).toBeNull()
  expect(byName.question.fallback).toMatch(/dev lines needed|training pairs needed/)
  const notes = () => experimentSection(result).tables.at(-1).notes.join()
  expect(notes()).not.toContain('can still change')
  byName.question.systems[1].bleu += 1
  expect(notes()).toContain('can still change')
  const questions = (name) => outputOf(name).filter((_, i) => textColumn(project, sets.test.id, 'de')[i].endsWith('?'))
  expect(questions('act').length).toBeGreaterThan(0)
  expect(questions('act')).toEqual(questions('baseline'))
  expect(outputOf('act')).not.toEqual(outputOf('baseline'))
  expect(readRecipe(project, requireSystem(project, 'act').id).routes.filter(({ category }) => category)).toHaveLength(
    2,
  )
})

test('the other genres are loaded while the user types, and translate as they did in the experiment', async () => {
  const corpus = smallCorpus()
  const { project, outputOf } = setUp(corpus)
  await runJob(project, 'experiment', { adapt: ['all'], seeds: 1 })
  const translate = ({ labels, segments }) =>
    runJob(project, 'translate', { system: 'all', genre: labels.genre, lines: segments.map(({ texts }) => texts.de) })
  const [first, last] = [corpus.test[0], corpus.test.at(-1)]
  expect(last.labels.genre).not.toBe(first.labels.genre)
  const handedOver = vi.fn()
  whileWaiting.subscribe(handedOver)
  await translate(first)
  whileWaiting.unsubscribe(handedOver)
  await handedOver.mock.lastCall[0]()

  using tasks = vi.spyOn(Threads.prototype, 'run')
  const { translations } = await translate(last)
  expect(translations.map(({ text }) => text)).toEqual(outputOf('all').slice(-last.segments.length))
  const kinds = new Set(tasks.mock.calls.map(([name]) => name))
  expect(kinds).toEqual(new Set(['extractPairs', 'extractTargets', 'translateLines']))
})

test('what could not be loaded while the project was closed is loaded by the next sentence', async () => {
  const corpus = smallCorpus()
  const [tuned, untuned] = [corpus.test[0], corpus.test.at(-1)].map(({ labels }) => labels.genre)
  const { project } = setUp({ ...corpus, dev: corpus.dev.filter(({ labels }) => labels.genre === tuned) })
  const system = 'subcorpus+document'
  await runJob(project, 'experiment', { adapt: [system], seeds: 1 })
  const handedOver = vi.fn()
  whileWaiting.subscribe(handedOver)
  {
    using connection = openProject(project.path)
    await runJob(connection, 'translate', { system, genre: untuned, lines: ['Ja.'] })
  }
  whileWaiting.unsubscribe(handedOver)
  await expect(handedOver.mock.lastCall[0]()).rejects.toThrow(/not open/)
  expect((await runJob(project, 'translate', { system, genre: tuned, lines: ['Ja.'] })).translations).toHaveLength(1)
})

test('a trained system translates, explains and exports from its recipe, also without the cache', async () => {
  const corpus = smallCorpus()
  const { project, sets, outputOf } = setUp(corpus)
  await runJob(project, 'experiment', { adapt: ['all'], seeds: 1 })
  vi.stubEnv('TRITEXT_CACHE', scratchPath('empty'))
  const lines = corpus.test[0].segments.map(({ texts }) => texts.de)
  const typed = await runJob(project, 'translate', { system: 'all', lines })
  expect(typed).toMatchObject({ genre: corpus.test[0].labels.genre, notes: [] })
  expect(typed.translations.map(({ text }) => text)).toEqual(outputOf('all').slice(0, lines.length))

  const [segmentId] = idColumn(project, sets.test.id)
  const [{ text, trace }] = readTraces(project, requireSystem(project, 'all').id, [segmentId])
  const [start, end, from, to] = trace.phrases.find(([start]) => !trace.copied.includes(start))
  const { candidates } = await runJob(project, 'explainPhrase', { systems: ['all'], segmentId, start, end })
  expect(candidates[0].scores[0].chosen).toBe(true)
  expect(candidates[0].target.replaceAll(' ', '')).toBe(
    text
      .slice(trace.target[from][0], trace.target[to - 1][1])
      .toLowerCase()
      .replaceAll(' ', ''),
  )

  const exported = async (what, more) => {
    const out = scratchPath('out')
    await runJob(project, 'exportModel', { what, system: 'all', genre: 'informal', out, ...more })
    return readFileSync(out, 'utf8').trimEnd().split('\n')
  }
  const genres = corpus.train.flatMap(({ labels, segments }) => segments.map(() => labels.genre))
  const weights = (await exported('sentence-weights')).map(Number)
  const meanOf = (genre) =>
    weights.filter((_, i) => genres[i] === genre).reduce((a, b, _, { length }) => a + b / length, 0)
  expect(weights).toHaveLength(genres.length)
  expect(meanOf('informal')).toBeGreaterThan(meanOf('news'))
  const sources = textColumn(project, sets.train.id, 'de')
  const best = await exported('best-sentences', { best: 10 })
  expect(best.map((line) => genres[sources.indexOf(line.split('\t')[0])])).toEqual(Array(10).fill('informal'))
  const scores = (await exported('phrase-table')).map((line) => line.split(' ||| ')[2].split(' ').map(Number))
  expect(scores.every((row) => row.length === 10 && row.every((score) => score > 0 && Number.isFinite(score)))).toBe(
    true,
  )
})

test('the command line, in the other direction, on five sentences with one empty side', () => {
  const pairs = [
    ['guten tag', 'hello'],
    ['', 'bye'],
    ['das haus', 'the house'],
    ['das boot', 'the boat'],
    ['ein haus', 'a house'],
  ]
  const documentOf = (name, rows) => [{ name, segments: rows.map(([de, en]) => ({ texts: { de, en } })) }]
  const { project } = setUp({
    train: documentOf('a', pairs),
    test: documentOf('b', [
      ['ein boot', 'a boat'],
      ['', ''],
    ]),
  })
  const run = tritext('experiment', project.path, '--adapt', 'genre+lda,all', '--source', 'en', '--json')
  const result = JSON.parse(run.stdout)
  expect(result).toMatchObject({ source: 'en', target: 'de', training: { skipped: { empty: 1 } } })
  expect(result.systems.map(({ name, p }) => [name, p])).toEqual([
    ['baseline', null],
    ['genre+lda', 1],
    ['all', 1],
  ])
  expect(result.systems[2].control).toBe('baseline')
  expect(tritext('translate', project.path, scratchFile('in.txt', 'the house\r\n\r\na boat\r\n')).stdout).toBe(
    'das haus\n\nein boot\n',
  )
})
