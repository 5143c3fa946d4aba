import { LENGTH, type LengthBand, type Scope } from '../analysis.ts'
import type { SegmentFilter } from '../filter.ts'
import type { Link } from './model.ts'

export type Category = [variable: string, value: string]

export function linkTo(scope: Scope, systems: string[], filter: SegmentFilter = {}): Link {
  return { systems, filter: { setIds: scope.sets.map(({ id }) => id), language: scope.source, ...filter } }
}

/** The segments that are in all of these categories. */
export function linkToCategories(
  scope: Scope & { lengthBands: LengthBand[] },
  systems: string[],
  ...categories: Category[]
): Link {
  const bandOf = ([variable, value]: Category) =>
    variable === LENGTH ? scope.lengthBands.find(({ name }) => name === value) : undefined
  const labels = categories.filter((one) => !bandOf(one)).map(([variable, value]) => ({ variable, values: [value] }))
  const band = categories.map(bandOf).find(Boolean)
  return { ...linkTo(scope, systems, { labels }), band: band && { ...band, language: scope.target } }
}
