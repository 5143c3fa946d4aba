import { channel } from 'node:diagnostics_channel'

/** A job says here that it has left something in memory which would make the next job of its kind much quicker. */
export const keepProcess = channel('tritext:keep-process')

/** Work that makes the next job quicker. The signal says that a job has come, and that the work should stop soon. */
export type Preparing = (signal: AbortSignal) => Promise<unknown>

/**
 * A job hands over a `Preparing` here. The job process calls it between two jobs, with no connection to the project. If it
 * fails, the next job does that work itself.
 */
export const whileWaiting = channel('tritext:while-waiting')
