import Database from 'better-sqlite3'
import { closeSync, existsSync, openSync, rmSync, statSync } from 'node:fs'
import type { Direction } from '#shared/corpus.ts'
import { UserError } from '#shared/errors.ts'
import { builtInVariables } from '#shared/labels.ts'
import { Project } from './project.ts'
import { APPLICATION_ID, migrations } from './schema.ts'
import { setDirection, writeSetting } from './settings.ts'
import { addVariable } from './variables.ts'

/** Long enough for another process to publish the largest import. */
const WRITE_WAIT_MS = 120_000

function configure(database: Database.Database): void {
  database.pragma('journal_mode = WAL')
  // An edit that was confirmed must survive a power cut.
  database.pragma('synchronous = FULL')
  database.pragma('foreign_keys = ON')
  database.pragma('trusted_schema = OFF')
  database.pragma('journal_size_limit = 33554432')
}

function migrate(project: Project, from: number): void {
  for (const migration of migrations.slice(from)) project.database.exec(migration)
  project.database.pragma(`user_version = ${migrations.length}`)
}

function formatVersion(database: Database.Database, path: string): number {
  const notAProject = new UserError(`${path} is not a Tritext project.`)
  try {
    if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw notAProject
    return database.pragma('user_version', { simple: true }) as number
  } catch (error) {
    throw (error as { code?: string }).code === 'SQLITE_NOTADB' ? notAProject : error
  }
}

export function createProject(path: string, direction: Direction, isSample = false): Project {
  if (existsSync(path)) throw new UserError(`${path} already exists. Choose another name, or open it.`)
  closeSync(openSync(path, 'wx'))
  const project = new Project(path, new Database(path, { timeout: WRITE_WAIT_MS }))
  try {
    configure(project.database)
    project.write(() => {
      project.database.pragma(`application_id = ${APPLICATION_ID}`)
      migrate(project, 0)
      setDirection(project, direction)
      writeSetting(project, 'isSample', isSample)
      for (const variable of builtInVariables) addVariable(project, variable)
    })
    return project
  } catch (error) {
    project.database.close()
    rmSync(path)
    throw error
  }
}

export function openProject(path: string): Project {
  if (!statSync(path).isFile()) throw new UserError(`${path} is not a Tritext project.`)
  const project = new Project(path, new Database(path, { fileMustExist: true, timeout: WRITE_WAIT_MS }))
  try {
    const version = formatVersion(project.database, path)
    if (version > migrations.length)
      throw new UserError(`${path} was saved by a newer version of Tritext. Update Tritext to open it.`)
    configure(project.database)
    if (version < migrations.length) project.write(() => migrate(project, version))
    return project
  } catch (error) {
    project.database.close()
    throw error
  }
}
