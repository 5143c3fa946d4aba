import { tally } from '../../films/tally.ts'

const extension =
  /(?:[\s,-]+(?:V\.? ?[O0]\.?|[O0]\.? ?[SC]\.?|CONT(?:['’`]?D|INUED|INUING)?\.?|VOICE[ -]?OVER|OFF[ -]?SCREEN|ON (?:THE )?(?:TV|PHONE|RADIO))|['’]S? VOICE)$/i

/** The name in a character cue, without (V.O.), CONT'D and the like. */
export function characterName(cue: string): string {
  let name = cue
    .replace(/^\s*\([^)]*\)|[([{].*$/gs, '')
    .replace(/[*^:_]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
  while (extension.test(name)) name = name.replace(extension, '')
  return name.replace(/^[\s.,-]+|[\s,-]+$/g, '')
}

/** Spellings of a name that differ only in case, spaces and punctuation have one key. */
export const nameKey = (name: string): string => name.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '') || name

/** One letter is added, dropped, changed or swapped with its neighbour. */
function isSlipOf(slip: string, name: string): boolean {
  let start = 0
  while (start < slip.length && slip[start] === name[start]) start++
  const [a, b] = [slip.slice(start), name.slice(start)]
  const swapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2)
  return swapped || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1)
}

/** What tells GUARD #1 from GUARD #2, COP A from COP B and MR. LEE from MRS. LEE. */
const distinction = (name: string): string =>
  name
    .match(/(?<!\p{L})\d+|\d+$|\b(?:MRS?|MS|DR|JR|SR)\b|(?<= )(?:\p{L}|[IV]+)$/giu)
    ?.join()
    .toUpperCase() ?? ''

/**
 * Maps every spelling to the character's usual one. A rare name one slip away from a frequent one is that character,
 * unless the prose knows it too: JOAN may have one line beside JOHN's hundred, but somebody will mention her.
 */
export function unifyNames(names: string[], prose = ''): Map<string, string> {
  const keyCounts = tally(names.map(nameKey))
  const spellings = [...tally(names)].sort((a, b) => b[1] - a[1]).map(([name]) => name)
  const usual = new Map(spellings.toReversed().map((name) => [nameKey(name), name]))
  const inProse = (name: string): boolean => new RegExp(`(?<!\\p{L})${RegExp.escape(name)}(?!\\p{L})`, 'iu').test(prose)
  const resolve = (name: string): string => {
    const key = nameKey(name)
    const count = keyCounts.get(key)!
    const meant = [...usual].find(
      ([otherKey, other]) =>
        count <= 3 &&
        keyCounts.get(otherKey)! >= 3 * count &&
        otherKey.length >= 4 &&
        isSlipOf(key, otherKey) &&
        distinction(name) === distinction(other),
    )
    return meant && !inProse(name) ? meant[1] : usual.get(key)!
  }
  return new Map(spellings.map((name) => [name, resolve(name)]))
}
