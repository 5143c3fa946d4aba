import { MessageChannelMain, type UtilityProcess, type WebContents } from 'electron'
import log from 'electron-log/main'
import { once } from 'node:events'
import { forkUtility } from './utility-process.ts'

/** Keeps a project service for the window. After a crash, the window's next `connect` gets a new one. */
export class ServiceSupervisor {
  private service?: UtilityProcess
  private readonly onCrash: () => void

  constructor(onCrash: () => void) {
    this.onCrash = onCrash
  }

  start(): UtilityProcess {
    this.service ??= forkUtility('project-service').once('exit', (code) => {
      if (!this.service) return
      log.error(`The project service stopped with code ${code}`)
      this.service = undefined
      this.onCrash()
    })
    return this.service
  }

  connect(window: WebContents): void {
    const { port1, port2 } = new MessageChannelMain()
    this.start().postMessage('connect', [port1])
    window.postMessage('service-port', null, [port2])
  }

  async stop(): Promise<void> {
    const { service } = this
    if (!service) return
    this.service = undefined
    service.postMessage('stop')
    await once(service, 'exit')
  }
}
