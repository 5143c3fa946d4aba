// Installs the npm packages unless they match the lock file. Plain JavaScript: it runs on whichever Node the system has.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const packagesOf = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {})

const installed = packagesOf('node_modules/.package-lock.json')
const isMissing = ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version

if (Object.entries(packagesOf('package-lock.json')).some(isMissing)) {
  console.error('Installing packages…')
  // npm hands its own flags down, such as --global when it prepares a git URL. Only `node` needs its install script.
  const here = '--global=false --prefix=. --loglevel=error'
  const command = `npm ci --include=dev --ignore-scripts --prefer-offline --no-audit ${here} && npm rebuild node ${here}`
  process.exitCode = spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1
}
