/**
 * Keys pressed faster than the project answers wait their turn, so that each acts on what the keys before it have left:
 * an undo never overtakes its edit, and a name typed for a dialog that is still opening never runs as commands.
 */
import { commandFor, isTextBox } from './commands.ts'

const waiting: KeyboardEvent[] = []
let holds = 0

/** Keys wait until `work` is done and drawn, and with it any held work that it leads to. */
export function holdKeys<Value>(work: Promise<Value>): Promise<Value> {
  holds++
  return work.finally(() => setTimeout(release))
}

function release(): void {
  if (--holds === 0 && waiting.length) void holdKeys(Promise.resolve(replay(waiting.shift()!)))
}

/** The browser does nothing by itself for a key that a script sends. */
function replay(pressed: KeyboardEvent): void {
  const target = document.activeElement as HTMLInputElement
  if (!target.dispatchEvent(new KeyboardEvent('keydown', pressed)) || pressed.ctrlKey || pressed.metaKey) return
  if (pressed.key === 'Escape') target.closest('dialog')?.requestClose()
  else if (!isTextBox(target)) {
    if (pressed.key === 'Enter') target.click()
  } else if (pressed.key === 'Enter') target.closest<HTMLInputElement>('input')?.form?.requestSubmit()
  else if (pressed.key === 'Backspace') document.execCommand('delete')
  else if (pressed.key.length === 1) document.execCommand('insertText', false, pressed.key)
}

function mustWait(event: KeyboardEvent): boolean {
  if (!holds || !event.isTrusted || event.isComposing) return false
  const isCharacter = event.key.length === 1 && !event.ctrlKey && !event.metaKey
  if (waiting.length) return isCharacter || /^(Enter|Escape|Backspace|Arrow)/.test(event.key) || !!commandFor(event)
  if (isTextBox(event.target as Element)) return event.key === 'Enter' && !event.shiftKey
  return !!commandFor(event) || (isCharacter && event.key !== ' ')
}

window.addEventListener(
  'keydown',
  (event) => {
    if (!mustWait(event)) return
    event.preventDefault()
    event.stopImmediatePropagation()
    // A key that is held down must not run on after it is let go.
    if (!event.repeat || !waiting.length) waiting.push(event)
  },
  { capture: true },
)
// They were not meant for whatever is clicked next.
window.addEventListener('pointerdown', () => (waiting.length = 0), { capture: true })
