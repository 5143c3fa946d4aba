#!/usr/bin/env node
// Plain JavaScript, since any Node may start it. better-sqlite3 crashes on an old one, which hands over to our own.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import module from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const program = new URL('../../out/main/cli.js', import.meta.url)

if (!existsSync(program)) {
  console.error('tritext: The program is not built yet. Run "npm run build" first.')
  process.exit(1)
} else if (parseInt(process.versions.node) >= 24) {
  module.enableCompileCache()
  await import(program.href)
} else {
  const require = module.createRequire(import.meta.url)
  const node = join(dirname(require.resolve('node/package.json')), require('node/package.json').bin.node)
  const child = spawn(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], { stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('exit', (code) => process.exit(code ?? 1))
}
