import { nativeTheme } from 'electron'
import { existsSync } from 'node:fs'
import { userInfo } from 'node:os'
import type { Handlers } from '#shared/api/declare.ts'
import type { desktopCalls } from '#shared/api/desktop.ts'
import { UserError } from '#shared/errors.ts'
import { chooseFiles, chooseMedia, chooseSavePath, samplePath } from './file-dialogs.ts'
import { mediaUrl } from './media.ts'
import { preferences, savePreferences } from './preferences.ts'
import { print } from './print.ts'
import { readServerKeys, saveServerKey } from './server-keys.ts'
import type { Workbench } from './workbench.ts'

const pickings = { file: ['openFile'], files: ['openFile', 'multiSelections'], folder: ['openDirectory'] } as const

const loginName = () => userInfo().username

/** The name on this user's edits. `TRITEXT_AUTHOR` overrules the preference until the user types another name. */
let author = process.env.TRITEXT_AUTHOR || preferences.author || loginName()

export const desktopHandlers: Handlers<typeof desktopCalls, Workbench> = {
  connect({ service, window, projectPath }) {
    service.connect(window.webContents)
    return projectPath
  },
  projectOpened: (workbench, { path }) => workbench.showProject(path),
  rememberProject: (workbench, { path }) => workbench.rememberProject(path),
  preferences: () => ({
    recentProjects: preferences.recentProjects.filter(existsSync),
    theme: preferences.theme,
    author,
  }),
  setPreferences(_, changes) {
    // The dialog sends every preference, and a name that came from the environment is not the user's choice.
    savePreferences({
      ...changes,
      author: [author, undefined].includes(changes.author) ? preferences.author : changes.author,
    })
    if (changes.author !== undefined) author = changes.author || loginName()
    nativeTheme.themeSource = preferences.theme
  },
  sampleLocation: () => ({ path: samplePath(), exists: existsSync(samplePath()) }),
  chooseFiles: (workbench, { title, fileTypes, pick }) =>
    chooseFiles(workbench, { title, filters: fileTypes, properties: [...pickings[pick]] }),
  chooseSavePath: (workbench, { title, fileName, fileTypes }) =>
    chooseSavePath(workbench, fileName, { title, filters: fileTypes }),
  print: async (_, page) => (await print(page)).toString('base64'),
  chooseMedia: (workbench) => chooseMedia(workbench),
  mediaUrl: (_, { path }) => mediaUrl(path),
  async runJob({ jobs, projectPath, fileId, send }, { id, name, input, queued, usesKeys, wantsOutput }) {
    if (!projectPath) throw new UserError('No project is open.')
    const request = { projectPath, fileId, author, serverKeys: usesKeys ? readServerKeys() : [], name, input }
    const outcome = await jobs.run(id, request, queued, (progress) => send({ type: 'progress', jobId: id, progress }))
    return outcome && 'output' in outcome && !wantsOutput ? { output: null } : outcome
  },
  saveServerKey: (_, { url, key }) => saveServerKey(url, key),
  cancelJob: ({ jobs }, { id }) => jobs.cancel(id),
  readyToClose: (workbench) => workbench.close(),
}
