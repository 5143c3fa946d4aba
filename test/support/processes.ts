import { spawnSync } from 'node:child_process'

/** A process that has ended but has not been collected yet is not running. */
export function isRunning(pid) {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim()
  return state !== '' && !state.startsWith('Z')
}
