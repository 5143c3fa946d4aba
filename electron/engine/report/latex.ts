import { withIntervalColumns } from '#shared/report/cells.ts'
import { type Cell, columnGroups, type Table } from '#shared/report/model.ts'

const commands: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // At the start of a row these would be read as arguments of the line break before.
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '≤': '$\\le$',
  '→': '$\\rightarrow$',
  Δ: '$\\Delta$',
  '†': '$^\\dagger$',
  '△': '$^\\vartriangle$',
  '▽': '$^\\triangledown$',
  '▲': '$^\\blacktriangle$',
  '▼': '$^\\blacktriangledown$',
}

const escape = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/./gu, (sign) => commands[sign] ?? ('&%$#_{}'.includes(sign) ? `\\${sign}` : sign))

function latexCell(cell: Cell): string {
  const text = cell.strong ? `\\textbf{${escape(cell.text)}}` : escape(cell.text)
  return cell.mark ? `${text}\\rlap{${escape(cell.mark)}}` : text
}

/** A float that shrinks to the width of the text where it must. */
export function latexTable(table: Table): string {
  const { name, caption, columns, rows, footer = [], notes = [] } = withIntervalColumns(table)
  const line = (cells: string[]) => `    ${cells.join(' & ')} \\\\`
  const row = (cells: Cell[]) =>
    line(cells.map((cell, c) => (columns[c].aside ? '\\scriptsize ' : '') + latexCell(cell)))
  const groups = columnGroups(columns)
  const rules = groups.flatMap(({ title, start, span }) =>
    title ? `\\cmidrule(lr){${start + 1}-${start + span}}` : [],
  )
  const headings = groups.map(({ title, span }) => `\\multicolumn{${span}}{c}{${escape(title)}}`)
  const body = [
    '\\begin{table}',
    '  \\centering',
    '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `  \\begin{tabular}{${columns.map(({ numeric, aside }) => (numeric ? 'r' : aside ? '@{\\ \\ }l' : 'l')).join('')}}`,
    '    \\toprule',
    ...(groups.length ? [line(headings), `    ${rules.join(' ')}`] : []),
    row(columns.map(({ title }) => ({ text: title }))),
    ...[rows, footer].flatMap((part) => (part.length ? ['    \\midrule', ...part.map(row)] : [])),
    '    \\bottomrule',
    '  \\end{tabular}}',
    `  \\caption{${escape([`${caption}.`, ...notes].join(' '))}}`,
    `  \\label{tab:${name.replace(/[^a-z0-9-]/gi, '')}}`,
    '\\end{table}',
  ].join('\n')
  const otherScripts = /[^\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/u.test(body)
  return `% Needs \\usepackage{amssymb,booktabs,graphicx}${otherScripts ? ', and XeLaTeX with a font for its scripts' : ''}\n${body}\n`
}
