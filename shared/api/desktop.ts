import { z } from 'zod'
import type { Displacement } from '../displacement.ts'
import type { MenuCommand } from '../menu.ts'
import type { Progress } from '../progress.ts'
import { serverUrl } from '../translators/settings.ts'
import { call, id, path, returns } from './declare.ts'

export const themes = ['system', 'light', 'dark'] as const

export interface Preferences {
  recentProjects: string[]
  theme: (typeof themes)[number]
  /** The name on this user's edits. */
  author: string
}

const fileTypes = z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).default([])

/** What only the main process can do for the window. */
export const desktopCalls = {
  /** Sends the window a new port to the project service, and returns the project to open, if there is one. */
  connect: call({}, returns<string | null>()),
  projectOpened: call({ path: path.nullable() }),
  /** Adds a project that is not open to the recent ones. */
  rememberProject: call({ path }),
  preferences: call({}, returns<Preferences>()),
  setPreferences: call({ theme: z.enum(themes).optional(), author: z.string().max(200).optional() }),
  /** Says where this user's copy of the sample is kept. */
  sampleLocation: call({}, returns<{ path: string; exists: boolean }>()),
  chooseFiles: call(
    { title: z.string(), fileTypes, pick: z.enum(['file', 'files', 'folder']).default('file') },
    returns<string[]>(),
  ),
  chooseSavePath: call({ title: z.string(), fileName: z.string(), fileTypes }, returns<string | null>()),
  /** Makes a PDF of an HTML page or a PNG of an SVG picture, in base 64. */
  print: call({ format: z.enum(['pdf', 'png']), source: z.string() }, returns<string>()),
  /** Lets the user pick a recording, which the window may play from then on. */
  chooseMedia: call({}, returns<string | null>()),
  /** Gives null unless the file exists and this user has picked it: a project from someone else must not open our files. */
  mediaUrl: call({ path }, returns<string | null>()),
  /** Gives null if the job was cancelled. If `wantsOutput` is false, the outcome's output is null. */
  runJob: call(
    {
      id,
      name: z.string(),
      input: z.unknown(),
      queued: z.boolean(),
      usesKeys: z.boolean(),
      wantsOutput: z.boolean().default(true),
    },
    returns<JobOutcome | null>(),
  ),
  /** An empty key removes the saved one. Returns whether the key is kept beyond this start of the app. */
  saveServerKey: call({ url: serverUrl, key: z.string() }, returns<boolean>()),
  cancelJob: call({ id }),
  /** Answers the event `closing`, once every key that was typed has taken effect. */
  readyToClose: call({}),
}

export type DesktopEvent =
  | { type: 'command'; command: MenuCommand }
  | { type: 'open'; path: string }
  | { type: 'progress'; jobId: number; progress: Progress }
  | { type: 'closing' }
  | { type: 'service-stopped' }
  | { type: 'window-restarted'; hadJobs: boolean }

/** What the preload script gives the window, as `window.bridge`. */
export interface Bridge {
  call(name: string, input: unknown): Promise<{ output: unknown } | { error: string }>
  listen(listener: (event: DesktopEvent) => void): void
  pathOf(droppedFile: File): string
}

/** The two ends of the port between the window and the project service. */
export interface ServiceEnd {
  answer(name: string, input: unknown): Promise<unknown>
}

export interface WindowEnd {
  projectChanged(): void
  projectDisplaced(displacement: Displacement): void
}

export interface JobRequest {
  projectPath: string
  /** Tells the file that the window has open from any that has taken its name since. */
  fileId: string | undefined
  author: string
  /** The origins of servers, each with its key. Only a job that may contact a server gets any. */
  serverKeys: [string, string][]
  name: string
  input: unknown
}

/** A job ends with its output, or with the message of a `Doubt` for the user to answer. */
export type JobOutcome = { output: unknown } | { doubt: string }

export type JobMessage =
  { progress: Progress } | { temporaryFile: string } | { keepProcess: true } | JobOutcome | { error: string }
