/** What people write in the cells that have a fixed meaning. */
import { acts, genders, registers } from '#shared/labels.ts'

const spellings = (values: readonly string[], ...others: string[]) =>
  new Map(values.flatMap((value, i) => [value, ...others[i].split(' ')].map((spelling) => [spelling, value])))

const builtInSpellings = new Map([
  [
    'gender',
    spellings(
      genders,
      'm man men masc masculine männlich mann homme hombre masculino 男 ذكر',
      'f w woman women fem feminine weiblich frau femme mujer femenino vrouw 女 أنثى',
      'u unk ? - na n/a none null unbekannt',
    ),
  ],
  ['act', spellings(acts, 'q', 'e excl', 'd decl')],
  ['register', spellings(registers, 'v vulg', 'c coll', 'n neut')],
])

/** `female` for `F`. Any other value of a built-in variable is kept in lower case; other variables' stay as they are. */
export function labelOfCell(variable: string, cell: string): string {
  const known = builtInSpellings.get(variable)
  if (!known) return cell
  const plain = cell.normalize('NFKC').toLowerCase()
  return known.get(plain.replace(/\.$/, '')) ?? plain
}

/** Also as spreadsheets show one: `12.0`, `1,200`, `1 200`, `1.2E+03`. NaN for anything else. */
export function wholeNumber(cell: string): number {
  if (/^\d{1,3}([,.' \u00a0\u202f]\d{3})+$/.test(cell)) return Number(cell.replace(/\D/g, ''))
  const number = decimalNumber(cell)
  return Number.isSafeInteger(number) ? number : NaN
}

/** With a decimal point or comma. NaN for anything else. */
export const decimalNumber = (cell: string): number =>
  /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : NaN

/** How scripts write a score that is missing. */
export const isNoNumber = (cell: string): boolean => /^(|none|nan|null|n\/?a)$/i.test(cell)
