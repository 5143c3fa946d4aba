import { z } from 'zod'
import { id, language } from './api/declare.ts'

/** Which segments are meant. Every number and bar in the window links to one of these. */
export const segmentFilter = z.object({
  setIds: z.array(id).optional(),
  documentId: id.optional(),
  speakerId: id.optional(),
  segmentIds: z.array(id).optional(),
  /** Each variable named must have one of its values. */
  labels: z.array(z.object({ variable: z.string(), values: z.array(z.string()) })).optional(),
  /** Whose labels count where each language has its own; the project's source unless given. */
  language: language.optional(),
  /** Only segments with a text in each of these languages. */
  having: z.array(language).optional(),
  /** Only the segments of documents that have speakers. */
  withCast: z.boolean().optional(),
  flagged: z.boolean().optional(),
  /** Kept segments unless given. */
  excluded: z.enum(['too', 'only']).optional(),
})

export type SegmentFilter = z.infer<typeof segmentFilter>
