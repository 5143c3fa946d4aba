/** What Tritext's own tables do to survive a spreadsheet, for both the way out and the way back. */
import type { Id } from '#shared/corpus.ts'

/** The letter keeps a spreadsheet from rounding a long id to 1.2E+14. */
export const idCell = (id: Id): string => `s${id}`

export const idOfCell = (cell: string): Id | undefined =>
  /^s\d{1,16}$/i.test(cell) ? Number(cell.slice(1)) : undefined

export const FIXED_COLUMNS = ['id', 'document', 'turn', 'speaker', 'gender', 'act', 'register', 'start_ms', 'end_ms']

/** Anything that a spreadsheet may try to compute. */
export const ANY_FORMULA = /^'*[=+\-@]/

/** The same less a dialogue's dash or an @name before plain prose, which the scripts that read TSV want as it is. */
export const WORKING_FORMULA = /^'+[=+\-@]|^=|^[+\-@](\s*[\d(=+$]|.*(\w\(|\||\w!\$?[A-Z]+\$?\d))/s

export const guardFormula = (cell: string, formula: RegExp): string => (formula.test(cell) ? `'${cell}` : cell)

export const unguardFormula = (cell: string): string =>
  cell[0] === "'" && ANY_FORMULA.test(cell) ? cell.slice(1) : cell
