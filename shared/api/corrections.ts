import { z } from 'zod'
import type { Id } from '../corpus.ts'
import { levels } from '../labels.ts'
import { call, id, language, name, path, returns } from './declare.ts'

/** One of the texts that make up a segment: a language's, a further reference, or a system's output. */
export interface Strand {
  key: string
  title: string
  language: string
  text: string
  /** Where it would be cut, unless the user says otherwise. */
  cut: number
}

export interface Revision {
  /** The first of the segments that resulted. */
  segmentId: Id
  /** Systems that have no output for them any more, and so cannot be scored there. */
  detached: string[]
}

/** The Dialogue screen's own keys, which no category can take. */
export const reservedKeys = 'abgijklorstwx'

const segmentIds = z.array(id).min(1)
const direction = z.enum(['up', 'down'])
const category = z.object({
  name,
  key: z
    .string()
    .regex(/^[a-z0-9]$/, 'A key is one letter or digit')
    .optional(),
})

export const correctionCalls = {
  /** A speaker's or document's variable is set for the speakers or documents of these segments. Null removes the correction. */
  setLabel: call({ segmentIds, variableId: id, value: z.string().min(1).nullable(), language: language.optional() }),
  /** Makes the segments' own automatic labels manual ones. */
  confirmLabels: call({ segmentIds, language: language.optional() }),
  /** The lines' own. Only where they have none, their speakers' or else their documents', which other lines share. */
  removeCorrections: call({ segmentIds }),
  /** A name that the cast lacks becomes a new speaker. */
  setSpeaker: call({ segmentIds, name: name.nullable() }),
  /** Taking the name of another speaker of the cast merges the two. */
  renameSpeaker: call({ speakerId: id, name }),
  setExcluded: call({ segmentIds, excluded: z.boolean() }),
  setFlagged: call({ segmentIds, flagged: z.boolean() }),
  setNote: call({ segmentId: id, note: z.string().trim() }),
  setTexts: call({ segmentId: id, texts: z.record(language, z.string().trim()) }),
  strandsOf: call({ segmentId: id }, returns<Strand[]>()),
  /** `cuts` are offsets by strand key. */
  splitSegment: call({ segmentId: id, cuts: z.record(z.string(), z.int().nonnegative()) }, returns<Revision>()),
  /** Neighbours in one document; a single segment is merged with the next. */
  mergeSegments: call({ segmentIds }, returns<Revision>()),
  /** Moves one language by a line, within the segments given or from a single one to the end of its document. */
  shiftSide: call({ segmentIds, language, direction }, returns<Revision>()),
  /** Hands one language's first sentence to the line above, or its last to the line below. */
  moveSentence: call({ segmentId: id, language, direction }, returns<Revision>()),
  attachMedia: call({ documentId: id, path: path.nullable() }),
  createVariable: call({ name, level: z.enum(levels), categories: z.array(category) }),
  /** The labels of a category follow it from the name that it `was` known by. */
  updateVariable: call({ variableId: id, name, categories: z.array(category.extend({ was: z.string().optional() })) }),
  deleteVariable: call({ variableId: id }),
}
