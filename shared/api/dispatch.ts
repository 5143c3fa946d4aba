import { UserError } from '../errors.ts'
import type { Call, Client, Handlers, ParsedInputOf } from './declare.ts'

export function parseInput<Declared extends Call>(declared: Declared, input: unknown): ParsedInputOf<Declared> {
  const parsed = declared.input.safeParse(input)
  if (parsed.success) return parsed.data as ParsedInputOf<Declared>
  const [{ path, message }] = parsed.error.issues
  throw new UserError(`${path.join('.') || 'input'}: ${message}`)
}

/** The receiving end of a set of calls: neither the name nor the input is trusted. */
export function dispatch<Calls extends Record<string, Call>, Context>(
  calls: Calls,
  handlers: Handlers<Calls, Context>,
  context: Context,
  name: string,
  input: unknown,
): unknown {
  if (!Object.hasOwn(calls, name)) throw new Error(`There is no call named ${name}`)
  return handlers[name](context, parseInput(calls[name], input) as never)
}

/** The sending end: an object with one typed function for each call. */
export function createClient<Calls extends Record<string, Call>>(
  send: (name: string, input: unknown) => Promise<unknown>,
): Client<Calls> {
  return new Proxy({} as Client<Calls>, {
    get: (_, name: string) => (name === 'then' ? undefined : (input: unknown) => send(name, input)),
  })
}
