import { globSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { assembleFilm } from '#engine/films/build-film.ts'
import { loadFilm } from '#engine/films/load.ts'
import { Random } from '#engine/random.ts'
import { direction, plainWords, readTable, total } from './gold.ts'
import { sameWords } from './same-words.ts'

const heldOut = ['frasier-s02e03', 'friends-s03e06']
const DRAFT_SEEDS = [1, 2, 3]

/** A third of the speeches removed, a fifth of the words replaced, ten scenes moved. */
function earlyDraft(speeches, seed) {
  const random = new Random(seed)
  const vocabulary = speeches.flatMap(({ text }) => text.split(' '))
  const rewrite = (word) => (random.float() < 0.2 ? vocabulary[random.below(vocabulary.length)] : word)
  const numbered = speeches.map((speech, number) => ({
    ...speech,
    sequel: undefined,
    number,
    text: speech.text.split(' ').map(rewrite).join(' '),
  }))
  // An episode has too few headings to move ten scenes, so it is cut into thirty.
  const headed = new Set(speeches.map(({ scene }) => scene)).size >= 30
  const scenes = []
  numbered.forEach((speech, i) => {
    const starts = headed ? speech.scene !== numbered[i - 1]?.scene : i % Math.ceil(speeches.length / 30) === 0
    if (starts || i === 0) scenes.push([])
    if (random.float() >= 1 / 3) scenes.at(-1).push(speech)
  })
  for (let moved = 0; moved < 10; moved++) {
    const [scene] = scenes.splice(random.below(scenes.length), 1)
    scenes.splice(random.below(scenes.length), 0, scene)
  }
  return scenes.flat()
}

const nameOf = (speaker) => plainWords(speaker.replace(/\(.*/, '')).join('')

/** Each of the subtitles' words that the gold file has, with its true speaker, ours, and its speech in the script. */
function judgedWords(sources, gold, speeches) {
  const [{ segments }] = assembleFilm('film', { ...sources, scripts: [{ ...sources.scripts[0], speeches }] }, direction)
  const spread = (items, text) =>
    items.flatMap((item, number) => plainWords(text(item)).map((word) => ({ word, item, number })))
  const ours = spread(
    segments.filter(({ excluded }) => !excluded),
    ({ texts }) => texts.en,
  )
  const [truth, script] = [gold, sources.scripts[0].speeches].map((items) => spread(items, ({ text }) => text))
  const [inGold, inScript] = [truth, script].map((others) =>
    sameWords(...[ours, others].map((own) => own.map(({ word }) => word))),
  )
  return [...inGold].map(([i, j]) => ({
    segment: ours[i].item,
    truth: truth[j].item.speaker,
    speech: script[inScript.get(i)]?.number,
  }))
}

export const isRight = ({ segment, truth }) => nameOf(segment.speaker) === nameOf(truth)

function count(words, isExpected) {
  const named = words.filter(({ segment }) => segment.speaker)
  const expected = words.filter(isExpected).length
  return {
    named: named.length,
    right: named.filter(isRight).length,
    expected,
    covered: named.filter(isExpected).length,
  }
}

export function episodeFiles(data, name) {
  const find = (pattern) =>
    globSync([join(data, 'gold/speakers', name, pattern), join(data, 'films', name, pattern)])[0]
  const files = [
    { role: 'script', path: find('script.*') },
    { role: 'subtitles', path: find('en.srt'), language: 'en' },
  ]
  return { files, gold: find('gold*.tsv') }
}

async function loadEpisode(data, name) {
  const { files, gold } = episodeFiles(data, name)
  return { sources: await loadFilm(files), gold: readTable(gold) }
}

/** Counts for each film, with its script as it is and made an early draft. */
export async function speakerCounts(data) {
  const results = []
  for (const name of readdirSync(join(data, 'gold/speakers'))) {
    const { sources, gold } = await loadEpisode(data, name)
    const { speeches } = sources.scripts[0]
    const drafts = DRAFT_SEEDS.map((seed) => {
      const draft = earlyDraft(speeches, seed)
      const remaining = new Set(draft.map(({ number }) => number))
      return count(judgedWords(sources, gold, draft), ({ speech }) => remaining.has(speech))
    })
    const whole = count(judgedWords(sources, gold, speeches), () => true)
    results.push({ name, heldOut: heldOut.includes(name), whole, draft: total(drafts) })
  }
  return results
}
