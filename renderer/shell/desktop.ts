import type { Bridge, desktopCalls, DesktopEvent } from '#shared/api/desktop.ts'
import { createClient } from '#shared/api/dispatch.ts'

const { bridge } = window as unknown as { bridge: Bridge }

/** Vue's reactive proxies cannot be sent to another process. */
export const plainCopy = (input: unknown): unknown => JSON.parse(JSON.stringify(input))

export const desktop = createClient<typeof desktopCalls>(async (name, input) => {
  const reply = await bridge.call(name, plainCopy(input))
  if ('error' in reply) throw new Error(reply.error)
  return reply.output
})

export function onDesktopEvent<Type extends DesktopEvent['type']>(
  type: Type,
  listener: (event: Extract<DesktopEvent, { type: Type }>) => void,
): void {
  bridge.listen((event) => event.type === type && listener(event as Extract<DesktopEvent, { type: Type }>))
}

export const droppedPaths = (event: DragEvent): string[] =>
  [...(event.dataTransfer?.files ?? [])].map((file) => bridge.pathOf(file))
