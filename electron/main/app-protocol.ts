import { app, protocol, session, type Session } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { MEDIA_PATH, serveMedia } from './media.ts'

export const APP_URL = 'app://tritext/'

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const COPYING = 'clipboard-sanitized-write'

const contentTypes: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

protocol.registerSchemesAsPrivileged([
  { scheme: 'app', privileges: { standard: true, secure: true, stream: true, codeCache: true } },
])

// Beneath the filter on requests: Chromium itself can neither look up a host nor search for a proxy.
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
app.commandLine.appendSwitch('no-proxy-server')

async function serve(request: Request): Promise<Response> {
  // The path stays percent-encoded, and URL parsing has resolved every "..", so it cannot leave the folder.
  const { pathname } = new URL(request.url)
  if (pathname.startsWith(MEDIA_PATH)) return serveMedia(pathname, request.headers.get('range'))
  const file = join(import.meta.dirname, '../renderer', pathname === '/' ? 'index.html' : pathname)
  const headers = { 'content-type': contentTypes[extname(file)], 'content-security-policy': CONTENT_POLICY }
  return readFile(file).then(
    (bytes) => new Response(bytes, { headers }),
    () => new Response(null, { status: 404 }),
  )
}

/** Shuts a session off from everything but its own pages. */
export function confine(own: Session): void {
  own.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !/^(app|data|blob|devtools):/.test(url) }))
  own.setPermissionRequestHandler((_, permission, decide) => decide(permission === COPYING))
  own.setPermissionCheckHandler((_, permission) => permission === COPYING)
  // The spell checker would download dictionaries.
  own.setSpellCheckerEnabled(false)
  own.setSpellCheckerLanguages([])
}

export function serveWindow(): void {
  protocol.handle('app', serve)
  confine(session.defaultSession)
}
