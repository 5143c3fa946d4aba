import type { Both } from '#shared/api/differences.ts'

export interface TokenizedSegment {
  outputs: Both<string[]>
  references: string[][]
}

export interface Gain {
  words: string
  matches: Both<number>
  /** The segments in which the two differ on it. */
  segments: number[]
}

function countNgrams(tokens: string[], length: number): Map<string, number> {
  const counts = new Map<string, number>()
  for (let at = 0; at + length <= tokens.length; at++) {
    const words = tokens.slice(at, at + length).join(' ')
    counts.set(words, (counts.get(words) ?? 0) + 1)
  }
  return counts
}

/** Matches are clipped by the references, as in BLEU. For each system, its largest leads over the other. */
export function ngramGains(segments: Iterable<TokenizedSegment>, length: number, most: number): Both<Gain[]> {
  const gains = new Map<string, Gain>()
  let segment = 0
  for (const { outputs, references } of segments) {
    const [first, second, ...wanted] = [...outputs, ...references].map((tokens) => countNgrams(tokens, length))
    for (const words of new Set([...first.keys(), ...second.keys()])) {
      const room = Math.max(...wanted.map((counts) => counts.get(words) ?? 0))
      if (!room) continue
      const gain = gains.get(words) ?? { words, matches: [0, 0], segments: [] }
      const matches = [first, second].map((counts) => Math.min(room, counts.get(words) ?? 0))
      gains.set(words, gain)
      gain.matches = [gain.matches[0] + matches[0], gain.matches[1] + matches[1]]
      if (matches[0] !== matches[1]) gain.segments.push(segment)
    }
    segment++
  }
  const leadsOf = (system: number) => {
    const lead = ({ matches }: Gain) => matches[system] - matches[1 - system]
    const leads = [...gains.values()].filter((gain) => lead(gain) > 0)
    return leads.sort((a, b) => lead(b) - lead(a) || a.matches[system] - b.matches[system]).slice(0, most)
  }
  return [leadsOf(0), leadsOf(1)]
}
