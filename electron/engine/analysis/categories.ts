import type { CategoryTest } from '#shared/analysis.ts'
import type { Level } from '#shared/labels.ts'
import type { Shuffle } from '#shared/scores.ts'
import { MIN_UNITS_FOR_INTERVAL, percentileInterval } from '../significance/bootstrap.ts'
import { chooseDesign, type Design, type Structure } from '../significance/design.ts'
import { type Groups, keepGroups, type Labels } from '../significance/groups.ts'
import { pValue } from '../significance/p-values.ts'
import { comparable, largest, nullDistribution, scoreCategories } from './category-scores.ts'
import type { Scoring, TestSettings } from './scoring.ts'
import type { TestRunner } from './test-runner.ts'

/** How a variable's labels are shuffled, whichever of its segments a test takes. */
export type Plan = Omit<Design, 'category'> & { shuffle: Shuffle }

/** Only the categories that are compared decide: a stray label must not change how the others are shuffled. */
export function planFor(scoring: Scoring, labels: Labels, level: Level, structure: Structure): Plan {
  const compared = comparable(scoreCategories(scoring, labels))
  const category = compared.length > 1 ? keepGroups(labels.groups, compared) : labels.groups
  const { unit, stratum, shuffle } = chooseDesign(category, level, structure)
  return { unit, stratum, shuffle }
}

/** One part of the dialogue paper's Table 5: each category's score, their MBD, and how often chance reaches it. */
export async function testCategories(
  runner: TestRunner,
  scoring: Scoring,
  labels: Labels,
  { shuffle, ...plan }: Plan,
  settings: TestSettings,
): Promise<CategoryTest> {
  const scores = scoreCategories(scoring, labels)
  const compared = comparable(scores)
  const category = keepGroups(labels.groups, compared)
  const design = { ...plan, category }
  const permute = (design: Design) =>
    compared.length < 2 ? null : runner.run('permute', { ...settings, scoring, design })
  const [resampled, test, byUtterance] = await Promise.all([
    runner.run('resampleCategories', { ...settings, scoring, design }),
    permute(design),
    plan.unit || plan.stratum ? permute({ category }) : null,
  ])

  const units = plan.unit && countUnits(labels, plan.unit)
  if (units) scores.forEach((score, c) => (score.units = units[c]))
  compared.forEach((c, index) => {
    if (scores[c].units >= MIN_UNITS_FOR_INTERVAL) scores[c].interval = percentileInterval(resampled[index])
  })
  return {
    categories: scores.filter(({ segments }) => segments > 0),
    mbd: test?.mbd ?? null,
    p: test?.p ?? null,
    pByUtterance: (byUtterance ?? test)?.p ?? null,
    chance: test && nullDistribution(test.nullMbds),
    shuffle,
    smallestP: test ? pValue(Math.max(test.mbd, largest(test.nullMbds)), test.nullMbds) : 1,
    movable: test ? movableShare(design, new Set(test.mixedStrata)) : 0,
  }
}

function countUnits({ names, groups }: Labels, unit: Groups): number[] {
  const units = names.map(() => new Set<number>())
  for (let i = 0; i < groups.length; i++) if (groups[i] >= 0) units[groups[i]].add(unit[i])
  return units.map(({ size }) => size)
}

function movableShare({ category, stratum }: Design, mixedStrata: Set<number>): number {
  let [compared, movable] = [0, 0]
  for (let i = 0; i < category.length; i++) {
    if (category[i] < 0) continue
    compared++
    if (mixedStrata.has(stratum?.[i] ?? 0)) movable++
  }
  return movable / compared
}
