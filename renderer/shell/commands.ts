import { computed, onUnmounted, shallowReactive } from 'vue'
import { useIsActive } from './active.ts'

export interface Command {
  title: string
  /** Such as `q`, `?`, `Shift+ArrowDown` or `Mod+Z`. */
  keys?: string[]
  /** Only a key, such as moving by a line: listed on the shortcut sheet but not in the palette. */
  keyOnly?: boolean
  disabled?: boolean
  run(): unknown
}

interface Group {
  title: string
  commands: () => Command[]
}

const groups = shallowReactive(new Set<Group>())

/** The commands that apply now, the screen's before the shell's. */
export const commandGroups = computed(() =>
  [...groups]
    .reverse()
    .map(({ title, commands }) => ({ title, commands: commands().filter(({ disabled }) => !disabled) }))
    .filter(({ commands }) => commands.length),
)

/** Gives a component keys, and entries in the palette and the shortcut sheet, for as long as it is shown. */
export function useCommands(title: string, commands: () => Command[]): void {
  const isActive = useIsActive()
  const group = { title, commands: () => (isActive.value ? commands() : []) }
  groups.add(group)
  onUnmounted(() => groups.delete(group))
}

const isMac = navigator.userAgent.includes('Macintosh')

/** Shift is named only where it does not simply pick the character, as it does for `?`. */
function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key
  const shift = shiftKey && (name.length > 1 || /\p{L}/u.test(name))
  return [(isMac ? metaKey : ctrlKey) && 'Mod', altKey && 'Alt', shift && 'Shift', name]
    .filter(Boolean)
    .join('+')
    .toLowerCase()
}

const keyNames: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
}

export const describeKey = (key: string): string =>
  key
    .split('+')
    .map((part) => keyNames[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join(' ')

export const isTextBox = (element: Element | null): boolean =>
  element?.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])') ?? false

/** Whether the control in which a key was pressed has its own use for it. */
function belongsToControl(key: string, control: Element): boolean {
  if (control.closest('dialog') || document.querySelector('dialog[open], [role=menu]')) return true
  if (isTextBox(control))
    return !key.startsWith('mod+') || /^mod\+(shift\+)?([acvxyz]|arrow\w+|home|end|backspace|delete)$/.test(key)
  if (control.matches('select')) return !key.startsWith('mod+')
  return (key === 'enter' || key === 'space') && control.matches('button, a, input, summary')
}

window.addEventListener('keydown', (event) => {
  const key = keyOf(event)
  if (event.defaultPrevented || event.isComposing || belongsToControl(key, event.target as Element)) return
  const commands = commandGroups.value.flatMap((group) => group.commands)
  const command = commands.find(({ keys }) => keys?.some((other) => other.toLowerCase() === key))
  if (!command) return
  event.preventDefault()
  command.run()
})
