import { tally } from '../../tally.ts'

const extension =
  /(?:[\s,-]+(?:V\.? ?[O0]\.?|[O0]\.? ?[SC]\.?|CONT(?:['’`]?D|INUED|INUING)?\.?|VOICE[ -]?OVER|OFF[ -]?SCREEN|ON (?:THE )?(?:TV|PHONE|RADIO))|['’]S? VOICE)$/i

/** The name in a character cue, without (V.O.), CONT'D and the like. */
export function characterName(cue: string): string {
  let name = cue
    .replace(/^\s*\([^)]*\)|[([{].*$/gs, '')
    .replace(/[*^:_]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
  while (extension.test(name)) name = name.replace(extension, '')
  return name.replace(/^[\s.,-]+|[\s,-]+$/g, '')
}

/** Spellings of a name that differ only in case, spaces and punctuation have one key. */
export const nameKey = (name: string): string => name.toUpperCase().replace(/ AND |[^\p{L}\p{N}]/gu, '') || name

/** Whether at most `slips` letters are added, dropped, changed or swapped with their neighbours. */
function isWithin(slips: number, spelling: string, name: string): boolean {
  if (spelling === name) return true
  if (slips === 0 || Math.abs(spelling.length - name.length) > slips) return false
  let start = 0
  while (spelling[start] === name[start]) start++
  const [a, b] = [spelling.slice(start), name.slice(start)]
  const rests = [
    [a.slice(1), b.slice(1)],
    [a.slice(1), b],
    [a, b.slice(1)],
  ]
  if (a[0] === b[1] && a[1] === b[0]) rests.push([a.slice(2), b.slice(2)])
  return rests.some(([own, other]) => isWithin(slips - 1, own, other))
}

const rank =
  /^(?:(?:FIRST|SECOND|CHIEF) )?(?:CAPTAIN|CAPT|COLONEL|COL|GENERAL|MAJOR|LIEUTENANT|LT|SERGEANT|SGT|OFFICER|DETECTIVE|DET|INSPECTOR|AGENT|SHERIFF|JUDGE|MAYOR|PRESIDENT|SENATOR|PROFESSOR|PROF|DOCTOR|DR|AUNT|UNCLE)\.? (?=\p{L}{3,}$)/iu
const role = /\b(?:WO)?M[AE]N\b|BOY|GIRL|VOICE|DOUBLE|CLONE|GUARD|POLICE|(?:ER|OR|IST|ANT)$/i

/** MURDOCH is FIRST OFFICER MURDOCH and CECILIA is CECILIA ABBOTT, if nobody else has that name. */
function mergeShortForms(usual: Map<string, string>, counts: Map<string, number>, prose: string): void {
  const names = [...usual.values()]
  const isCommonWord = (word: string): boolean => new RegExp(`\\b${word.toLowerCase()}s?\\b`).test(prose)
  for (const [key, name] of usual) {
    const [, first, last] = /^(\p{L}{3,}) (?!JUNIOR|SENIOR|TWO|THREE|II)(\p{L}{3,})$/iu.exec(name) ?? []
    const short = nameKey(rank.test(name) ? name.replace(rank, '') : (first ?? name))
    if (short === key || !usual.has(short)) continue
    const bearers = names.filter((other) => other.split(' ').some((word) => nameKey(word) === short))
    const isPersonal = (): boolean => Boolean(prose) && !role.test(name) && ![first, last].some(isCommonWord)
    if (bearers.length > 2 || !(rank.test(name) || isPersonal())) continue
    if (counts.get(key)! > counts.get(short)!) usual.set(short, name)
    else usual.set(key, usual.get(short)!)
  }
}

/** What tells GUARD #1 from GUARD #2, COP A from COP B and MR. LEE from MRS. LEE. */
const distinction = (name: string): string =>
  name
    .match(/(?<!\p{L})\d+|\d+$|\b(?:MRS?|MS|DR|JR|SR)\b|(?<= )(?:\p{L}|[IV]+)$/giu)
    ?.join()
    .toUpperCase() ?? ''

/**
 * Maps every spelling to the character's usual one. A rare name a slip away from a frequent one is that character,
 * unless the prose knows it too: JOAN may have one line beside JOHN's hundred, but somebody will mention her.
 */
export function unifyNames(names: string[], prose = ''): Map<string, string> {
  const counts = tally(names)
  const keyCounts = new Map<string, number>()
  for (const [name, count] of counts) keyCounts.set(nameKey(name), (keyCounts.get(nameKey(name)) ?? 0) + count)
  const spellings = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name)
  const usual = new Map(spellings.toReversed().map((name) => [nameKey(name), name]))
  mergeShortForms(usual, keyCounts, prose)
  const inProse = (name: string): boolean => new RegExp(`(?<!\\p{L})${RegExp.escape(name)}(?!\\p{L})`, 'iu').test(prose)
  const candidates = [...usual]
  const resolve = (name: string): string => {
    const key = nameKey(name)
    const count = keyCounts.get(key)!
    const meant = candidates.find(([otherKey, other]) => {
      const times = keyCounts.get(otherKey)! / count
      if (count > 3 || otherKey.length < 4 || times < 3) return false
      // MARIO and MARIA, or PAUL and PAULA, are more often two people.
      const endsOtherwise =
        key.startsWith(otherKey.slice(0, -1)) && /[AEO]$/.test(key.length < otherKey.length ? otherKey : key)
      // So are MARK and MARY, or HARRY and LARRY.
      const isShortRhyme =
        key.length < 6 &&
        key.length === otherKey.length &&
        [...key].filter((letter, i) => letter !== otherKey[i]).length === 1
      if ((endsOtherwise && times < 30) || (isShortRhyme && times < 6)) return false
      return (
        isWithin(otherKey.length >= 7 && times >= 30 ? 2 : 1, key, otherKey) && distinction(name) === distinction(other)
      )
    })
    return meant && !inProse(name) ? meant[1] : usual.get(key)!
  }
  return new Map(spellings.map((name) => [name, resolve(name)]))
}
