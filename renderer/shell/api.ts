import { createBirpc, type BirpcReturn } from 'birpc'
import { ref } from 'vue'
import type { ServiceEnd, WindowEnd } from '#shared/api/desktop.ts'
import { createClient } from '#shared/api/dispatch.ts'
import type { calls } from '#shared/api/index.ts'
import type { sessionCalls } from '#shared/api/project.ts'
import { desktop, plainCopy } from './desktop.ts'

/** Rises with every change to the project, whoever made it. */
export const revision = ref(0)

let service: BirpcReturn<ServiceEnd, WindowEnd> | undefined

/** The project service's queries and edits. */
export const api = createClient<typeof calls & typeof sessionCalls>((name, input) =>
  service!.answer(name, plainCopy(input)),
)

function nextPort(): Promise<MessagePort> {
  return new Promise((resolve) => {
    window.onmessage = ({ source, data, ports }) => source === window && data === 'service-port' && resolve(ports[0])
  })
}

/** Returns the project that the window should open, if there is one. */
export async function connectToService(): Promise<string | null> {
  service?.$close(new Error('The project service stopped before it answered.'))
  const [port, projectPath] = await Promise.all([nextPort(), desktop.connect({})])
  service = createBirpc<ServiceEnd, WindowEnd>(
    { projectChanged: () => void revision.value++ },
    {
      post: (message) => port.postMessage(message),
      on: (receive) => (port.onmessage = ({ data }) => receive(data)),
      timeout: -1,
    },
  )
  return projectPath
}
