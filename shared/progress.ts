export interface Progress {
  /** What is happening now, in words for the user: "Aligning words". */
  stage: string
  /** How much of the whole job is done, from 0 to 1, by expected time. Left out where it cannot be known. */
  fraction?: number
  /** All of the job's stages in order, for a job that knows them beforehand. */
  stages?: string[]
  /** A finer note within the stage: "round 3 of 8". */
  detail?: string
}

export type ReportProgress = (progress: Progress) => void

/** How an algorithm tells how much of its own work is done, from 0 to 1. */
export type ReportFraction = (fraction: number) => void

/** Unknown until enough has been done to judge the pace by. */
export function secondsLeft(elapsedSeconds: number, fraction: number | undefined): number | undefined {
  if (fraction === undefined || fraction < 0.02 || elapsedSeconds < 1) return undefined
  return (elapsedSeconds * (1 - fraction)) / fraction
}
