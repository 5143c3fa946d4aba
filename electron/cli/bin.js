#!/usr/bin/env node
// Plain JavaScript, since any Node may start it. better-sqlite3 crashes on an old one, which hands over to our own.
// Node's modules are required, since importing one loads all of its parts and slows every start.
import module from 'node:module'

const require = module.createRequire(import.meta.url)
const { existsSync } = require('node:fs')
const { dirname, join } = require('node:path')

const launcher = require.resolve('./bin.js')
const program = new URL('../../out/main/cli.js', import.meta.url)
const [major, minor] = process.versions.node.split('.').map(Number)

function fail(message) {
  console.error(`tritext: ${message}`)
  process.exit(1)
}

function handOver() {
  const node = join(dirname(require.resolve('node/package.json')), require('node/package.json').bin.node)
  if (!existsSync(node))
    fail('Its own Node is missing, since install scripts were off. Run it with Node 24.14 or later.')
  const child = require('node:child_process').spawn(node, [launcher, ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'pipe'],
    env: { ...process.env, TRITEXT_LIFELINE: '3' },
  })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => child.kill(signal))
  child.on('exit', (code, signal) => {
    if (!signal) process.exit(code)
    process.removeAllListeners(signal).kill(process.pid, signal)
  })
}

/** The pipe closes however the launcher ends. A thread of its own waits for that, since this one may be busy for minutes. */
function endWithLauncher(pipe) {
  const { Worker } = require('node:worker_threads')
  const watch = `new (require('node:net').Socket)({ fd: ${Number(pipe)} })
    .on('error', () => {}).on('close', () => process.kill(process.pid, 'SIGKILL')).resume()`
  new Worker(watch, { eval: true }).unref()
}

if (!existsSync(program)) {
  fail('The program is not built yet. Run "npm run build" first.')
} else if (major > 24 || (major === 24 && minor >= 14)) {
  if (process.env.TRITEXT_LIFELINE) endWithLauncher(process.env.TRITEXT_LIFELINE)
  delete process.env.TRITEXT_LIFELINE
  module.enableCompileCache()
  await import(program.href)
} else {
  handOver()
}
