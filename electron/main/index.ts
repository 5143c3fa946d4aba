import { app, ipcMain } from 'electron'
import log from 'electron-log/main'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { desktopCalls } from '#shared/api/desktop.ts'
import { dispatch } from '#shared/api/dispatch.ts'
import { describeError } from '#shared/errors.ts'
import { APP_URL, serveWindow } from './app-protocol.ts'
import { desktopHandlers } from './desktop-handlers.ts'
import { printFolder } from './print.ts'
import { Workbench } from './workbench.ts'

function projectAmong(args: string[], folder: string): string | null {
  const path = args.find((arg) => /\.tritext$/i.test(arg))
  if (!path) return null
  // Some Linux file managers pass a URL.
  return path.startsWith('file://') ? fileURLToPath(path) : resolve(folder, path)
}

let workbench: Workbench | undefined
let firstProject = projectAmong(process.argv, process.cwd())

function bringUp(path: string | null): void {
  if (workbench) workbench.bringUp(path)
  else firstProject = path
}

function start(): void {
  log.info(`Tritext ${app.getVersion()} on Electron ${process.versions.electron}`)
  serveWindow()
  const started = (workbench = new Workbench(firstProject))
  ipcMain.handle('call', async ({ senderFrame }, name: string, input: unknown) => {
    try {
      if (senderFrame?.url !== APP_URL) throw new Error('Only the window may call')
      return { output: await dispatch(desktopCalls, desktopHandlers, started, name, input) }
    } catch (error) {
      return { error: describeError(error) }
    }
  })
}

if (app.commandLine.hasSwitch('print-folder')) {
  void printFolder(app.commandLine.getSwitchValue('print-folder'))
} else if (app.requestSingleInstanceLock()) {
  log.errorHandler.startCatching()
  app.on('second-instance', (_, args, folder) => bringUp(projectAmong(args, folder)))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    bringUp(path)
  })
  // The workbench exits by itself, once the project has been closed.
  app.on('will-quit', (event) => workbench && event.preventDefault())
  void app.whenReady().then(start)
} else {
  app.quit()
}
