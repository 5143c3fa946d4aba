/** A failure that the user can understand and mend. Its message is shown as it is, with no stack trace. */
export class UserError extends Error {
  override name = 'UserError'
}

/** A fault in a file that the user gave. Lines count from 1. */
export class InputError extends UserError {
  constructor(file: string, line: number | undefined, cause: string) {
    super(line === undefined ? `${file}: ${cause}` : `${file}, line ${line}: ${cause}`)
  }
}

const explanations: Record<string, string> = {
  ENOENT: 'There is no such file or folder',
  EISDIR: 'This is a folder, not a file',
  EACCES: 'Permission was denied',
  EPERM: 'Permission was denied',
  EROFS: 'The disk is read-only',
  ENOSPC: 'The disk is full',
  SQLITE_FULL: 'The disk is full, so nothing was changed',
  SQLITE_READONLY: 'The project file is read-only, so nothing was changed',
  SQLITE_BUSY: 'Another program is writing to the project; try again when it has finished',
  SQLITE_CORRUPT: 'The project file is damaged',
  SQLITE_IOERR: 'The project file could not be read or written, so nothing was changed; the disk may be full',
}

/** One sentence for the user about anything that was thrown. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const { code, path } = error as { code?: unknown; path?: string }
  const explanation = typeof code === 'string' && explanations[code.split('_', 2).join('_')]
  if (!explanation) return error.message
  return path ? `${explanation}: ${path}` : `${explanation}.`
}
