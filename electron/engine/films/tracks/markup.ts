const tag =
  /<\/?(?:[ibusp]|em|strong|font|span|c|v|lang|ruby)(?:[ .=][^<>]*)?>|<font [^<>\n]*|<rt>.*?<\/rt>|<[\d:.]{9,}>|\{[^{}]*\}/gi
const invisible = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|[^\P{Cc}\s]/gu
const needsWork = /[<{&|\\]| {2}|[^\n -~¡-\u1fff\u2010-\u2027\u3001-\ufe00]/
const entities: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  lrm: '',
  rlm: '',
}

/** A cue's lines as they look on the screen. */
export function plainLines(text: string): string[] {
  if (!needsWork.test(text))
    return text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
  return text
    .replace(/<br ?\/?>|\\N|(?<![|\s])\|(?![|\s])/gi, '\n')
    .replace(tag, '')
    .replace(/&(amp|lt|gt|quot|apos|nbsp|lrm|rlm);/g, (_, name: string) => entities[name])
    .replace(/&#(\d{2,6}|x[\da-f]{2,5});/gi, (_, code: string) => String.fromCodePoint(Number(`0${code}`)))
    .replace(invisible, '')
    .replace(/\\h|[^\S\n]+/g, ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
}

/** A WebVTT cue in its stretches by voice. Any other cue is one stretch. */
export function byVoice(text: string): { voice?: string; text: string }[] {
  const [first, ...rest] = text.split(/<v(?:\.[^\s<>]+)?\s+([^<>]+)>/)
  const voiced = rest.flatMap((voice, i) => (i % 2 ? [] : [{ voice: plainLines(voice)[0], text: rest[i + 1] }]))
  return [{ text: first }, ...voiced]
}
