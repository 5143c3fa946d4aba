import { channel } from 'node:diagnostics_channel'

/** A job says here that it has left something in memory which would make the next job of its kind much quicker. */
export const keepProcess = channel('tritext:keep-process')

/**
 * A job hands over here a function that prepares for the next job of its kind. The window's process calls it while it waits,
 * when the project is closed. It may fail, since the job that needs its result then meets the same failure and reports it.
 */
export const whileWaiting = channel('tritext:while-waiting')
