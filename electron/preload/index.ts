import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '#shared/api/desktop.ts'

declare const window: { postMessage(message: string, origin: string, ports: unknown[]): void }

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  listen: (listener) => void ipcRenderer.on('event', (_, event) => listener(event)),
  pathOf: (droppedFile) => webUtils.getPathForFile(droppedFile),
}

contextBridge.exposeInMainWorld('bridge', bridge)
// A port cannot cross the context bridge.
ipcRenderer.on('service-port', ({ ports }) => window.postMessage('service-port', '*', ports))
