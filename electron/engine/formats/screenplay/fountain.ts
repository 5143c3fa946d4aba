import { Fountain } from 'fountain-js'
import type { ElementKind, ScriptElement } from './screenplay.ts'

const kinds: Record<string, ElementKind> = {
  scene_heading: 'scene',
  action: 'action',
  character: 'character',
  parenthetical: 'parenthetical',
  dialogue: 'dialogue',
  transition: 'transition',
}

const withoutMarkup = (text: string): string => text.replace(/\[\[[^]*?\]\]|(?<!\\)[*_]+|\\(?=[*_])/g, '')

export function readFountain(text: string): ScriptElement[] {
  const { tokens } = new Fountain().parse(text, true)
  return tokens.flatMap(({ type, text }) =>
    text ? [{ kind: kinds[type] ?? 'furniture', text: withoutMarkup(text) }] : [],
  )
}
