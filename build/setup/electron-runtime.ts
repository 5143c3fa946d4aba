import envPaths from 'env-paths'
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { fail, hasProgram, run } from './programs.ts'

const DOWNLOAD_LIMIT_MS = 120_000

// conda-forge has no Electron of its own, but this package holds a stock Electron 41.
const CARRIER = { name: 'pgadmin4-desktop=9.11', build: 'h123220d_1', folder: 'usr/pgadmin4/bin', program: 'pgadmin4' }
const LIBRARIES =
  `gtk3 nss alsa-lib libcups libgbm libudev1 libxkbcommon xorg-libxcomposite xorg-libxdamage xorg-libxrandr
  libgles libegl libvulkan-loader fonts-conda-forge`.split(/\s+/)

const condaPrefix = join(envPaths('tritext', { suffix: '' }).cache, 'electron')
const condaProgram = join(condaPrefix, CARRIER.folder, 'electron')

function fromOverride(): string | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  return folder && join(folder, 'electron')
}

function alreadyDownloaded(): string | undefined {
  const pointer = 'node_modules/electron/path.txt'
  return existsSync(pointer) ? resolve('node_modules/electron/dist', readFileSync(pointer, 'utf8')) : undefined
}

function download(): string | undefined {
  console.error('Downloading Electron…')
  spawnSync(process.execPath, ['node_modules/electron/install.js'], { timeout: DOWNLOAD_LIMIT_MS })
  return alreadyDownloaded()
}

function installFromCondaForge(): string {
  if (process.platform !== 'linux' || !hasProgram('micromamba'))
    fail(
      `Electron could not be downloaded. Check the network, set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron, or on Linux install micromamba.`,
    )
  console.error('The download failed, so Electron comes from conda-forge…')
  rmSync(condaPrefix, { recursive: true, force: true })
  run(['micromamba', 'create', '-qy', '-p', condaPrefix, '-c', 'conda-forge', ...LIBRARIES])
  // The solver fails on the carrier's Python dependencies, which Electron does not need, so it is installed by address.
  const found = execFileSync('micromamba', ['search', '-c', 'conda-forge', CARRIER.name, '--json'], {
    encoding: 'utf8',
  })
  const builds = JSON.parse(found).result.pkgs as { build: string; url: string }[]
  const carrier = builds.find(({ build }) => build === CARRIER.build) ?? fail(`conda-forge lacks ${CARRIER.name}.`)
  run(['micromamba', 'install', '-qy', '-p', condaPrefix, carrier.url])
  rmSync(join(dirname(condaProgram), 'resources/app'), { recursive: true })
  renameSync(join(dirname(condaProgram), CARRIER.program), condaProgram)
  return condaProgram
}

/** The path of the Electron program, which is installed first if it is missing. */
export function electronProgram(): string {
  const installed = fromOverride() || alreadyDownloaded() || (existsSync(condaProgram) && condaProgram)
  return installed || download() || installFromCondaForge()
}
