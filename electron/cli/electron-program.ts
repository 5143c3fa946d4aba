import envPaths from 'env-paths'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The sources and the build lie equally deep. */
export const APP_FOLDER = join(import.meta.dirname, '../..')

/** Where the set-up puts an Electron from conda-forge, when none can be downloaded. */
export const condaPrefix = join(envPaths('tritext', { suffix: '' }).cache, 'electron')
export const condaProgram = join(condaPrefix, 'usr/pgadmin4/bin/electron')

export function installedElectron(): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return join(override, 'electron')
  const folder = join(APP_FOLDER, 'node_modules/electron')
  const pointer = join(folder, 'path.txt')
  if (existsSync(pointer)) return join(folder, 'dist', readFileSync(pointer, 'utf8'))
  return existsSync(condaProgram) ? condaProgram : undefined
}
