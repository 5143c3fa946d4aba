import { Parser } from 'htmlparser2'
import { InputError } from '#shared/errors.ts'
import { limits } from './limits.ts'
import { countLineEnds, readText, type TextFile } from './text-file.ts'

export interface XmlElement {
  name: string
  attributes: Record<string, string | undefined>
  children: (XmlElement | string)[]
  /** Outside the elements that were asked for, it has its attributes but no children. */
  parent?: XmlElement
  line: number
}

/** Streams the elements of these names, each with all that it holds, in blocks. No entity beyond XML's own is expanded. */
export async function* readElements(text: TextFile, names: string[]): AsyncGenerator<XmlElement[]> {
  const found: XmlElement[] = []
  const open: XmlElement[] = []
  let wanted: XmlElement | undefined
  let [piece, pieceStart, counted, line, lastFound] = ['', 0, 0, 1, 0]
  function lineAt(index: number): number {
    if (index > counted) line += countLineEnds(piece.slice(counted - pieceStart, (counted = index) - pieceStart))
    return line
  }
  function refuse(element: XmlElement | undefined, cause: string): never {
    throw new InputError(text.file.path, element?.line ?? line, cause)
  }
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name, attributes, children: [], parent: open.at(-1), line: lineAt(parser.startIndex) }
        if (wanted) element.parent!.children.push(element)
        else if (names.includes(name)) wanted = element
        if (open.push(element) > limits.xmlDepth) refuse(element, `elements are nested over ${limits.xmlDepth} deep`)
      },
      ontext: (content) => wanted && open.at(-1)!.children.push(content),
      onclosetag(name, isImplied) {
        const element = open.pop()!
        const closesItself = piece[parser.endIndex - pieceStart - 1] === '/' || parser.endIndex === pieceStart
        if (isImplied && wanted && !closesItself) refuse(element, `<${name}> is never closed`)
        if (element !== wanted) return
        found.push(element)
        ;[wanted, lastFound] = [undefined, parser.endIndex]
      },
    },
    { xmlMode: true },
  )
  for await (piece of readText(text)) {
    parser.write(piece)
    lineAt(pieceStart + piece.length)
    pieceStart += piece.length
    if (pieceStart - lastFound > limits.xmlElement)
      refuse(wanted, `there is too much text without a complete <${names[0]}>`)
    yield found.splice(0)
  }
  if (open.length) refuse(open.at(-1), `the file ends inside <${open.at(-1)!.name}>`)
}

export function descendants({ children }: XmlElement, name: string): XmlElement[] {
  return children.flatMap((child) =>
    typeof child === 'string' ? [] : child.name === name ? [child] : descendants(child, name),
  )
}

export const childNamed = ({ children }: XmlElement, name: string): XmlElement | undefined =>
  children.find((child): child is XmlElement => typeof child !== 'string' && child.name === name)

export const ancestor = (element: XmlElement | undefined, name: string): XmlElement | undefined =>
  !element || element.name === name ? element : ancestor(element.parent, name)

/** In TMX and XLIFF these hold the original document's markup, which is no part of the sentence. */
const INLINE_CODES = new Set(['bpt', 'ept', 'ph', 'it', 'ut'])

const rawText = ({ children }: XmlElement): string =>
  children
    .map((child) => (typeof child === 'string' ? child : INLINE_CODES.has(child.name) ? '' : rawText(child)))
    .join('')

/** On one line, without the file's indentation or the gaps that codes leave. */
export const textOf = (element: XmlElement | undefined): string =>
  element
    ? rawText(element)
        .replace(/[ \t\n]+/g, (gap) => (gap === '\t' ? gap : ' '))
        .trim()
    : ''
