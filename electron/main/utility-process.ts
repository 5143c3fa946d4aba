import { utilityProcess, type UtilityProcess } from 'electron'
import log from 'electron-log/main'
import { join } from 'node:path'

/** Starts one of the entry points in `electron/utility`, with its errors going to the log file. */
export function forkUtility(entry: 'project-service' | 'job-runner'): UtilityProcess {
  const child = utilityProcess.fork(join(import.meta.dirname, `${entry}.js`), [], {
    serviceName: `Tritext ${entry}`,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  child.stderr?.on('data', (text) => log.error(`${entry}: ${text}`))
  return child
}
