import { app, dialog } from 'electron'
import { basename } from 'node:path'
import type { DesktopEvent } from '#shared/api/desktop.ts'
import { JobSupervisor } from './job-supervisor.ts'
import { installMenu } from './menu.ts'
import { preferences, savePreferences } from './preferences.ts'
import { ServiceSupervisor } from './service-supervisor.ts'
import { createWindow } from './window.ts'

const RECENT_PROJECTS = 10

/** The window with the processes that work for it. */
export class Workbench {
  readonly service = new ServiceSupervisor(() => this.send({ type: 'service-stopped' }))
  readonly jobs = new JobSupervisor()
  readonly window = createWindow()
  projectPath: string | null

  constructor(projectPath: string | null) {
    this.projectPath = projectPath
    this.service.start()
    installMenu(this.send)
    this.window.on('close', (event) => {
      if (this.jobs.isBusy && !this.mayStopJobs()) event.preventDefault()
    })
    this.window.on('closed', async () => {
      await this.jobs.cancelAll()
      await this.service.stop()
      app.exit()
    })
  }

  readonly send = (event: DesktopEvent): void => {
    if (!this.window.isDestroyed()) this.window.webContents.send('event', event)
  }

  showProject(path: string | null): void {
    this.projectPath = path
    this.window.setTitle(path ? `${basename(path, '.tritext')} – Tritext` : 'Tritext')
    if (!path) return
    savePreferences({ recentProjects: [...new Set([path, ...preferences.recentProjects])].slice(0, RECENT_PROJECTS) })
    installMenu(this.send)
  }

  private mayStopJobs(): boolean {
    const choice = dialog.showMessageBoxSync(this.window, {
      type: 'question',
      message: 'A task is still running.',
      detail: 'Closing stops it. Your edits are saved, and an experiment resumes from the stage that it reached.',
      buttons: ['Keep running', 'Stop and close'],
    })
    return choice === 1
  }
}
