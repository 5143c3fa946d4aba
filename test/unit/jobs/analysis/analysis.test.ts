import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { runJob } from '#jobs/index.ts'
import { localApi } from '#service/index.ts'
import { analysisSections, comparisonSection, vulgaritySections } from '#shared/report/index.ts'
import { allRows } from '#shared/report/model.ts'
import { idColumn } from '#store/corpus/columns.ts'
import { edit } from '#store/history/edits.ts'
import { undo } from '#store/history/undo.ts'
import { correctLabels } from '#store/labels/label-corrections.ts'
import { findSegmentIds } from '#store/corpus/segments.ts'
import { addSystem, writeTranslations } from '#store/systems/systems.ts'
import { requireVariable } from '#store/labels/variables.ts'
import { tritext, tritextJson } from '../../../support/cli.ts'
import { addMadeUpFilms, madeUpOutputs } from '../../../support/outputs.ts'
import { addDocuments, newProject } from '../../../support/project.ts'
import { scratchFile, scratchPath } from '../../../support/scratch.ts'

const films = () => addMadeUpFilms(newProject())

/** A project of one document with the system `mt`. A line is a reference, an output (null for none) and more. */
function projectOf(lines, target = 'en') {
  const project = newProject({ source: 'de', target })
  const segments = lines.map(([reference, , { labels } = {}]) => ({
    texts: { de: 'Text', [target]: reference },
    labels,
  }))
  const set = addDocuments(project, [{ name: 'Film', segments }])
  const { id } = addSystem(project, { name: 'mt', source: 'de', target, origin: 'imported' })
  const translations = idColumn(project, set.id).flatMap((segmentId, i) =>
    lines[i][1] === null ? [] : [{ segmentId, text: lines[i][1], scores: lines[i][2]?.scores }],
  )
  writeTranslations(project, id, set.id, translations)
  return project
}

describe('the command line', () => {
  test('analyze finds the planted effect', async () => {
    const { path } = await films()
    const { variables } = tritextJson('analyze', path, '--system', 'good')
    expect(variables.map(({ name }) => name)).toEqual(['act', 'gender', 'register', 'speaker'])
    const [act, gender, , speaker] = variables
    expect(act.categories).toMatchObject([
      { name: 'question', segments: 120 },
      { name: 'declarative', segments: 240 },
    ])
    expect(act.mbd).toBeCloseTo(act.categories[0].bleu - act.categories[1].bleu, 9)
    expect([act.p, act.pByUtterance]).toEqual([1 / 1001, 1 / 1001])
    expect(gender.shuffle).toEqual({ unit: 'speaker', within: 'cast' })
    expect(speaker.categories).toHaveLength(12)
    expect(tritext('analyze', path, '--system', 'good', '--by', 'Act').stdout).toMatch(/MBD +\d+\.\d\d▲/)
  })

  test('analyze shows the speakers of a dozen lines, compares nothing, and says to annotate', async () => {
    const project = newProject()
    const rows = Array.from({ length: 12 }, (_, i) => `Harbour\t${i % 3 ? 'Ida' : 'Tom'}\tText\tthe ferry is late`)
    const table = scratchFile('dozen.tsv', ['film\tspeaker\tde\ten', ...rows].join('\n'))
    await runJob(project, 'importCorpus', { paths: [table] })
    await runJob(project, 'addSystem', { path: scratchFile('mt.txt', 'the ferry is late\n'.repeat(12)), name: 'mt' })
    const { variables, notes } = tritextJson('analyze', project.path, '--system', 'mt', '--system', 'mt')
    const untested = { mbd: null, p: null, pByUtterance: null }
    const shown = { bleu: 100, cast: 'Harbour', leftOut: 'fewer than 20 lines' }
    expect(variables).toMatchObject([
      ...['act', 'gender', 'register'].map((name) => ({ name, categories: [], ...untested })),
      {
        name: 'speaker',
        categories: [
          { name: 'Tom', segments: 4, ...shown },
          { name: 'Ida', segments: 8, ...shown },
        ],
        ...untested,
      },
    ])
    expect(notes).toEqual([expect.stringContaining('tritext annotate')])
  })

  test('compare tests each system against the first', async () => {
    const { systems } = tritextJson('compare', (await films()).path, 'good', 'poor', 'good')
    expect(systems).toMatchObject([
      { name: 'good', p: null },
      { name: 'poor', p: 1 / 10_001, pHolm: 2 / 10_001 },
      { name: 'good', bleu: systems[0].bleu, chrf: systems[0].chrf, difference: 0, p: 1 },
    ])
    expect(systems[1].bleu).toBeLessThan(systems[0].bleu)
  })
})

test('systems are compared on each main speaker, whose numbers lead to their lines', async () => {
  const project = await films()
  const comparison = await runJob(project, 'compare', { systems: ['good', 'poor'], by: 'Speaker', metrics: ['bleu'] })
  const [{ casts }] = (await runJob(project, 'analyze', { systems: ['poor'], by: ['speaker'] })).findings
  const speakers = casts.flatMap((cast) =>
    cast.speakers.map(({ name, segments, score }) => [`${name} (${cast.name})`, segments, score]),
  )
  const parts = comparison.split.parts.map(({ name, segments, systems }) => [
    name,
    segments,
    systems[1].scores[0].score,
  ])
  expect(parts).toHaveLength(12)
  expect(parts.toSorted()).toEqual(speakers.toSorted())
  for (const [, { value, link }] of comparisonSection(comparison).tables[1].rows)
    expect(findSegmentIds(project, link.filter)).toHaveLength(value)
  await expect(runJob(projectOf([['yes', 'yes']]), 'compare', { systems: ['mt'], by: 'speaker' })).rejects.toThrow(
    'none has 20 lines',
  )
})

test.for([
  ['document', 3],
  ['speaker', 12],
])('scores split by %s cover the same lines in a comparison and within a variable', async ([unit, count]) => {
  const project = await films()
  const comparison = await runJob(project, 'compare', { systems: ['good'], by: unit, metrics: ['bleu'] })
  const analysis = await runJob(project, 'analyze', { systems: ['good'], by: ['act', 'speaker'], within: unit })
  const sizes = analysis.findings[0].within.levels.map(({ name, categories }) => [
    name,
    categories.reduce((sum, { segments }) => sum + segments, 0),
  ])
  expect(comparison.split.parts.map(({ name, segments }) => [name, segments])).toEqual(sizes)
  expect(sizes.map(([, segments]) => segments)).toEqual(Array(count).fill(360 / count))
  expect(analysis.findings[1].p).toBeGreaterThan(0)

  const crossed = analysisSections(analysis).find(({ title }) => title === `Act within ${unit}`).tables[0]
  for (const [, { value, link }] of [...crossed.rows, ...comparisonSection(comparison).tables[1].rows])
    expect(findSegmentIds(project, link.filter)).toHaveLength(value)
  expect(findSegmentIds(project, crossed.rows[0][2].link.filter)).toHaveLength(120 / count)
})

test('the summary says whether a difference holds for every system', async () => {
  const project = await films()
  const verdict = async (...systems) =>
    analysisSections(await runJob(project, 'analyze', { systems, by: ['act'] }))[0].verdict
  await runJob(project, 'exportLines', { path: `${project.path}.txt`, system: 'good' })
  await runJob(project, 'addSystem', { path: `${project.path}.txt`, name: 'twin' })
  expect(await verdict('good', 'twin')).toMatch(/by act for both systems/)
  expect(await verdict('good', 'poor')).toMatch(/by act for 1 of 2 systems/)
})

describe('segments that lack something', () => {
  const line = ['the ferry is late again', 'the ferry is late again']

  test('an empty reference counts as in sacreBLEU, and is named', async () => {
    const { systems, notes } = await runJob(projectOf([line, ['', 'hello there'], line]), 'compare', {
      systems: ['mt'],
    })
    expect(systems[0].scores.map(({ score }) => score)).toEqual([
      expect.closeTo(100 * ((10 / 12) * (8 / 9)) ** 0.25, 9),
      100,
    ])
    expect(notes).toEqual([expect.stringContaining('The reference is empty for line 2')])
  })

  test('a segment with no output is left out, and named', async () => {
    const result = await runJob(projectOf([line, line, ['never mind', null]]), 'compare', { systems: ['mt'] })
    expect(result).toMatchObject({ segments: 2, notes: [expect.stringContaining('no output of "mt" for line 3')] })
    expect(result.systems[0].scores[0].score).toBe(100)
  })

  test('a set with no reference is refused', async () => {
    await expect(runJob(projectOf([['', 'hello']]), 'compare', { systems: ['mt'] })).rejects.toThrow(
      'no English reference',
    )
  })
})

test('a category of short lines is shown with the reason for its 0, and kept out of MBD', async () => {
  const { references, outputs } = madeUpOutputs(1, 60, 0.3)
  const lines = references.map((text, i) => [
    text,
    outputs[0][i],
    { labels: { act: i % 2 ? 'question' : 'declarative' } },
  ])
  const short = Array(25).fill(['Get down!', 'Get down!', { labels: { act: 'exclamation' } }])
  const { findings } = await runJob(projectOf([...lines, ...short]), 'analyze', { systems: ['mt'], by: ['act'] })
  const [question, exclamation, declarative] = findings[0].categories
  expect(exclamation).toMatchObject({ score: 0, segments: 25, leftOut: 'BLEU is 0 because no output has four tokens' })
  expect(findings[0].mbd).toBeCloseTo(Math.abs(question.score - declarative.score), 9)
})

test('a Chinese target gets character tokens unasked', async () => {
  const result = await runJob(projectOf([['我们明天下午出发', '我们明天早上出发']], 'zh'), 'compare', {
    systems: ['mt'],
  })
  expect(result.systems[0].scores[0].score).toBeCloseTo(41.113, 3)
  expect(result.metrics[0].signature).toContain('tok:zh')
})

test('imported scores go through the same tests', async () => {
  const lines = Array.from({ length: 40 }, (_, i) => [
    'yes',
    'no',
    { labels: { act: i % 2 ? 'question' : 'declarative' }, scores: { comet: i % 2 ? 0.9 : 0.65 } },
  ])
  const project = projectOf(lines)
  const { findings } = await runJob(project, 'analyze', { systems: ['mt'], by: ['act'], metric: 'comet' })
  expect(findings[0]).toMatchObject({ mbd: expect.closeTo(0.25, 9), p: 1 / 1001 })
  await expect(runJob(project, 'analyze', { systems: ['mt'], metric: 'bleurt' })).rejects.toThrow(
    /bleu, chrf, .* and comet/,
  )
})

test('a correction puts the results that it touches out of date, until they are renewed or it is undone', async () => {
  const project = await films()
  const input = { systems: ['good'], by: ['act'] }
  const isOutOfDate = async (kind, input) => (await localApi(project).findAnalysis({ kind, input })).outOfDate
  await runJob(project, 'analyze', input)
  await runJob(project, 'compare', { systems: ['good'] })
  const correct = () =>
    edit(project, 'Correct', () =>
      correctLabels(project, [idColumn(project, 1)[0]], requireVariable(project, 'act'), 'de', 'declarative'),
    )

  correct()
  expect([await isOutOfDate('analyze', input), await isOutOfDate('compare', { systems: ['good'] })]).toEqual([
    true,
    false,
  ])
  undo(project)
  expect(await isOutOfDate('analyze', input)).toBe(false)
  correct()
  expect((await runJob(project, 'analyze', input)).findings[0].categories[0].segments).toBe(119)
  expect(await isOutOfDate('analyze', input)).toBe(false)
})

test('a saved result is sent again only if it is not the one that the window has', async () => {
  const project = projectOf([['the ferry is late', 'the ferry is late']])
  const [api, asked] = [localApi(project), { kind: 'compare', input: { systems: ['mt'] } }]
  await runJob(project, 'compare', asked.input)
  const { id, content } = await api.findAnalysis(asked)
  expect(await api.findAnalysis({ ...asked, knownId: id })).toMatchObject({ id, content: null, outOfDate: false })
  await runJob(project, 'compare', asked.input)
  expect((await api.findAnalysis({ ...asked, knownId: id })).content).toEqual(content)
})

test('a system that takes over a name does not take over its results', async () => {
  const project = projectOf([['the ferry is late', 'the ferry is late']])
  const [api, input] = [localApi(project), { systems: ['mt'] }]
  await runJob(project, 'compare', input)
  expect(await api.findAnalysis({ kind: 'compare', input })).toMatchObject({ outOfDate: false })
  await api.renameInCorpus({ what: 'system', id: 1, name: 'old' })
  await runJob(project, 'addSystem', { path: scratchFile('mt.txt', 'never\n'), name: 'mt' })
  expect(await api.findAnalysis({ kind: 'compare', input })).toBeNull()
})

test('a gender imported with another set of the same cast reaches the results of this one', async () => {
  const project = newProject()
  const addEpisode = (name, labels) => {
    const segments = [{ texts: { de: 'Text', en: 'the ferry is late' }, speaker: 'Ida', labels }]
    addDocuments(project, [{ name, cast: 'Harbour', segments }], { name, role: 'test' })
  }
  addEpisode('test')
  await runJob(project, 'addSystem', { path: scratchFile('mt.txt', 'the ferry is late\n'), name: 'mt' })
  const genders = async () =>
    (await runJob(project, 'analyze', { systems: ['mt'], by: ['gender'] })).findings[0].categories
  expect(await genders()).toEqual([])
  addEpisode('later', { gender: 'female' })
  expect(await genders()).toMatchObject([{ name: 'female', segments: 1 }])
})

test('every count of segments links to just that many', async () => {
  const project = await films()
  const analysis = await runJob(project, 'analyze', { systems: ['good'], within: 'length' })
  const counts = analysisSections(analysis, 'full')
    .flatMap(({ tables }) => tables)
    .flatMap((table) =>
      allRows(table).flatMap((row) => row.filter((cell, c) => cell.link && table.columns[c].title === 'Lines')),
    )
  expect(counts.length).toBeGreaterThan(25)
  for (const { value, link } of counts) {
    const { filter, band } = link
    expect(
      band ? await localApi(project).segmentsOfLength({ filter, ...band }) : findSegmentIds(project, filter),
    ).toHaveLength(value)
  }
})

test('vulgarity is followed from source to reference and output', async () => {
  const { flows, expressions, scores } = await runJob(await films(), 'vulgarity', { systems: ['good'] })
  expect(flows.map(({ kept, lost, added }) => [kept.length, lost.length, added.length])).toEqual([
    [36, 0, 0],
    [0, 36, 0],
    [0, 36, 0],
  ])
  expect(expressions.map(({ expression, lost }) => [expression, lost[0].length])).toEqual([['shit', 36]])
  // Every tenth line is Ida's or Eva's.
  expect(scores.findings[1].categories.map(({ name, score }) => [name, score > 0])).toEqual([
    ['male', false],
    ['female', true],
  ])
})

test('a verdict on vulgarity says “100% fewer” only if no line is left', async () => {
  const result = await runJob(await films(), 'vulgarity', { systems: ['good'] })
  const verdictWith = (kept) =>
    vulgaritySections({
      ...result,
      flows: result.flows.map((flow) => ({ ...flow, kept, lost: Array(300).fill(1) })),
    })[0].verdict
  expect(verdictWith([])).toContain('has 0 (100% fewer)')
  expect(verdictWith([1])).toContain('has 1 (99% fewer)')
})

test('ssMBD gives its number of films, and speakers who differ only before the correction are said to', async () => {
  const analysis = await runJob(await films(), 'analyze', { systems: ['good'], by: ['speaker'] })
  const [finding] = analysis.findings
  const [summary, speakers] = analysisSections({ ...analysis, findings: [{ ...finding, p: 0.01, pHolm: 0.2 }] }, 'full')
  expect(summary.tables[0].rows[0].at(-1).text).toMatch(new RegExp(`% of ${finding.casts.length}$`))
  expect(speakers.verdict).toContain('among so many tests chance could explain that')
})

test('perplexity is lower for text like the training text, and follows what that text is', async () => {
  const { references } = madeUpOutputs(1, 60)
  const familiar = (i) => `the ferry left the harbour ${i % 2 ? 'late' : 'early'} .`
  const project = projectOf(
    references.map((text, i) =>
      i < 30
        ? [familiar(i), '', { labels: { register: 'neutral' } }]
        : [text, '', { labels: { register: 'colloquial' } }],
    ),
  )
  const training = madeUpOutputs(2, 100).references.flatMap((text, i) => [text, `${text} ${familiar(i)}`])
  const table = ['de\ten', ...training.map((text, i) => `Satz ${i} ${text}\t${text}`)].join('\n')
  await runJob(project, 'importCorpus', { paths: [scratchFile('train.tsv', table)], role: 'train' })
  const { findings } = await runJob(project, 'perplexity', { systems: ['mt'], by: ['register'] })
  const [colloquial, neutral] = findings[0].categories
  expect(neutral.score).toBeLessThan(colloquial.score / 2)
  expect(findings[0].p).toBe(1 / 1001)

  await localApi(project).setRole({ setId: 2, role: 'dev' })
  await expect(runJob(project, 'perplexity', { systems: ['mt'], by: ['register'] })).rejects.toThrow(/train/)
})

test('a report is one file with its charts and methods, and its parts are files of their own', async () => {
  const [out, folder] = [scratchPath('report.html'), scratchPath('parts')]
  const { toPrint } = await runJob(await films(), 'report', {
    systems: ['good', 'poor'],
    seed: 7,
    out,
    folder,
    charts: ['svg', 'png'],
  })
  const html = readFileSync(out, 'utf8')
  for (const part of [
    'nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp',
    'The random seed was 7',
    'Holm',
    'data:image/svg+xml',
  ])
    expect(html).toContain(part)
  expect(html).not.toMatch(/<script|https?:/)
  expect(readdirSync(folder)).toEqual(
    expect.arrayContaining(['bleu-summary.tex', 'systems.csv', 'bleu-by-act.md', 'bleu-by-act.svg', 'methods.txt']),
  )
  expect(toPrint.length).toBe(readdirSync(folder).filter((name) => name.endsWith('.svg')).length)
})
