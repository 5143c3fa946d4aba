import { tokenCounts } from '#engine/analysis/length-bands.ts'
import { tokenizerFor } from '#engine/metrics/tokenizers.ts'
import { tableWriters } from '#shared/report/writers/table-formats.ts'
import { identified } from '#operations/identify-selection.ts'
import { shouldIgnoreCase } from '#operations/ignore-case.ts'
import { availableMetrics } from '#operations/metrics.ts'
import { saveFiles } from '#operations/save-files.ts'
import { type analysisCalls, analysisJobs } from '#shared/api/analysis.ts'
import type { Handlers } from '#shared/api/declare.ts'
import { parseInput } from '#shared/api/dispatch.ts'
import { metricInfo } from '#shared/scores.ts'
import type { Project } from '#store/project.ts'
import { hasRatings } from '#store/ratings/ratings.ts'
import { listResults, readResult } from '#store/results/results.ts'
import { filteredTexts } from '#store/systems/scores.ts'

export const analysisHandlers: Handlers<typeof analysisCalls, Project> = {
  findAnalysis(project, { kind, input, knownId }) {
    const wanted = JSON.stringify(identified(project, parseInput(analysisJobs[kind], input)))
    const found = listResults(project, kind).find(({ settings }) => JSON.stringify(settings) === wanted)
    if (!found) return null
    return found.id === knownId ? { ...found, content: null } : readResult(project, found.id)!
  },
  describeOutputs(project, { setIds, systemIds }) {
    return {
      metrics: availableMetrics(project, setIds, systemIds).map(metricInfo),
      ignoreCase: shouldIgnoreCase(project, setIds, systemIds),
      hasRatings: setIds.some((setId) => hasRatings(project, setId)),
    }
  },
  segmentsOfLength(project, { filter, language, from, to }) {
    const segments = filteredTexts(project, filter, language)
    const lengths = tokenCounts(
      segments.map(({ text }) => text),
      tokenizerFor(language),
    )
    return segments.flatMap(({ id }, i) => (lengths[i] >= from && lengths[i] <= to ? [id] : []))
  },
  formatTable: (_, { table, format }) => tableWriters[format](table),
  saveFile: (_, { content, encoding, ...file }) =>
    saveFiles([{ ...file, content: ReadableStream.from([Buffer.from(content, encoding)]) }], { force: true }),
}
