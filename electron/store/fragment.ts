import type { Project } from './project.ts'

/** A piece of SQL with the values of its `?` marks, so that queries can be composed and values still stay values. */
export interface Fragment {
  text: string
  values: unknown[]
}

const isFragment = (part: unknown): part is Fragment => typeof part === 'object' && part !== null && 'text' in part

/** A template whose fragments are spliced in, and whose other parts become parameters. */
export function fragment(texts: TemplateStringsArray, ...parts: unknown[]): Fragment {
  const pieces = parts.map((part) => (isFragment(part) ? part : { text: '?', values: [part] }))
  return {
    text: texts.reduce((text, next, i) => text + pieces[i - 1].text + next),
    values: pieces.flatMap((piece) => piece.values),
  }
}

/** Only for SQL written in the source. */
export const verbatim = (text: string): Fragment => ({ text, values: [] })

export function joinFragments(fragments: Fragment[], separator: string): Fragment {
  return { text: fragments.map(({ text }) => text).join(separator), values: fragments.flatMap(({ values }) => values) }
}

/** The right side of an `IN`, for a list of any length. */
export const among = (items: readonly unknown[]): Fragment =>
  fragment`(SELECT value FROM json_each(${JSON.stringify(items)}))`

export function run(project: Project, statement: Fragment): void {
  project.sql(statement.text).run(statement.values)
}
