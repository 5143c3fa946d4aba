import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import { join } from 'node:path'
import { APP_URL } from './app-protocol.ts'
import { preferences, savePreferences } from './preferences.ts'

function isOnScreen(bounds: Rectangle): boolean {
  const area = screen.getDisplayMatching(bounds).workArea
  const middle = bounds.x + bounds.width / 2
  return middle >= area.x && middle < area.x + area.width && bounds.y >= area.y && bounds.y < area.y + area.height
}

export function createWindow(): BrowserWindow {
  nativeTheme.themeSource = preferences.theme
  const { bounds, maximized } = preferences
  const window = new BrowserWindow({
    ...(bounds && isOnScreen(bounds) ? bounds : { width: 1360, height: 860 }),
    minWidth: 820,
    minHeight: 540,
    title: 'Tritext',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17191d' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  if (maximized) window.maximize()
  window.on('close', () => savePreferences({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }))
  window.webContents.on('will-navigate', (event) => event.preventDefault())
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  void window.loadURL(APP_URL)
  return window
}
