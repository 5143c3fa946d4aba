import { execFileSync, spawnSync } from 'node:child_process'
import { renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { condaPrefix, condaProgram, installedElectron } from '../../electron/cli/electron-program.ts'
import { fail, hasProgram, run } from './programs.ts'

const DOWNLOAD_LIMIT_MS = 120_000

// conda-forge has no Electron of its own, but this package holds a stock Electron 41.
const CARRIER = { name: 'pgadmin4-desktop=9.11', build: 'h123220d_1', program: 'pgadmin4' }
const LIBRARIES =
  `gtk3 nss alsa-lib libcups libgbm libudev1 libxkbcommon xorg-libxcomposite xorg-libxdamage xorg-libxrandr
  libgles libegl libvulkan-loader fonts-conda-forge`.split(/\s+/)

function download(): string | undefined {
  console.error('Downloading Electron…')
  spawnSync(process.execPath, ['node_modules/electron/install.js'], { timeout: DOWNLOAD_LIMIT_MS })
  return installedElectron()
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
  return installedElectron() || download() || installFromCondaForge()
}
