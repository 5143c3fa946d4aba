import { z } from 'zod'
import { roles, type CorpusSet, type Language, type System } from '../corpus.ts'
import { segmentFilter } from '../filter.ts'
import { job, name, path, returns } from './declare.ts'

/** The parts of a segment that a column can hold, beside texts, labels, outputs and scores. */
export const fields = ['document', 'speaker', 'turn', 'start_ms', 'end_ms', 'note', 'id', 'skip'] as const
export type Field = (typeof fields)[number]

/** What a column is taken for. A text's name is its language, or `source` or `target`. */
export interface ColumnUse {
  kind: Field | 'text' | 'variable' | 'system' | 'score'
  name: string
}

export const exportFormats = {
  tsv: { title: 'Tab-separated table', extension: 'tsv' },
  csv: { title: 'Comma-separated table', extension: 'csv' },
  xlsx: { title: 'Excel workbook', extension: 'xlsx' },
  jsonl: { title: 'JSON Lines', extension: 'jsonl' },
  tmx: { title: 'TMX translation memory', extension: 'tmx' },
  lines: { title: 'Line-aligned text', extension: 'txt' },
  eaf: { title: 'ELAN annotation', extension: 'eaf' },
}
export type ExportFormat = keyof typeof exportFormats

export interface ImportSummary {
  set: CorpusSet
  documents: number
  segments: number
  languages: Language[]
  systems: string[]
  /** What was decided or noticed on the way, in words for the user. */
  notes: string[]
}

export interface OutputSummary {
  system: System
  set: CorpusSet
  segments: number
  scores: string[]
  /** It took the place of an earlier output, which undo brings back. */
  replaced: boolean
}

export interface ExportSummary {
  paths: string[]
  segments: number
  notes: string[]
}

const encoding = z.string().optional()

export const corpusFiles = {
  paths: z.array(path).min(1),
  encoding,
  /** Names that take the place of the header's, from the left. An empty one leaves its column as it is. */
  columns: z.array(z.string()).default([]),
  hasHeader: z.boolean().default(true),
}

export const transferJobs = {
  importCorpus: job(
    { title: 'Importing' },
    {
      ...corpusFiles,
      set: name.optional(),
      role: z.enum(roles).optional(),
      /** One cast for all of the documents, in place of one for each. */
      cast: name.optional(),
      /** Takes files that lack the project's source or target language. */
      anyLanguages: z.boolean().default(false),
    },
    returns<ImportSummary>(),
  ),
  addSystem: job(
    { title: 'Adding an output' },
    { path, name, set: name.default('test'), column: z.string().optional(), encoding },
    returns<OutputSummary>(),
  ),
  exportSegments: job(
    { title: 'Exporting' },
    {
      path,
      filter: segmentFilter,
      /** By default the one that the path's extension names, or else TSV. */
      format: z.enum(Object.keys(exportFormats) as ExportFormat[]).optional(),
      /** Adds further references, variables, notes and systems' outputs. */
      allColumns: z.boolean().default(false),
    },
    returns<ExportSummary>(),
  ),
  /** One line a segment: a system's translations, or without a system the source. */
  exportLines: job(
    { title: 'Exporting' },
    { path, set: name.default('test'), system: name.optional() },
    returns<ExportSummary>(),
  ),
}
