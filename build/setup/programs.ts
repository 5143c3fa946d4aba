import { spawnSync } from 'node:child_process'

export const hasProgram = (name: string): boolean => spawnSync('which', [name]).status === 0

export function fail(message: string): never {
  console.error(message)
  process.exit(1)
}

/** Runs a program in this terminal, and stops with its exit code if it fails. */
export function run([program, ...args]: string[], environment: NodeJS.ProcessEnv = {}): void {
  // On Windows npm and its programs are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && !program.endsWith('.exe')
  const { status, error } = spawnSync(program, args, {
    stdio: 'inherit',
    env: { ...process.env, ...environment },
    shell,
  })
  if (error) fail(`Could not start ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}
