import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** A path in a new folder that is removed when the test run ends. */
export const scratchPath = (name) => join(mkdtempSync(join(process.env.TRITEXT_SCRATCH, 'case-')), name)

export function scratchFile(name, content) {
  const path = scratchPath(name)
  writeFileSync(path, content)
  return path
}
