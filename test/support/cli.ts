import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const cliSource = fileURLToPath(new URL('../../electron/cli/index.ts', import.meta.url))

export const tritext = (...args) => spawnSync(process.execPath, [cliSource, ...args], { encoding: 'utf8' })

/** The JSON that a command prints; throws its message if it fails. */
export function tritextJson(...args) {
  const { status, stdout, stderr } = tritext(...args, '--json')
  if (status !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
