import { protocol, session } from 'electron'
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

/** Serves the window its own files, and shuts it off from everything else. */
export function confineSession(): void {
  const { defaultSession } = session
  protocol.handle('app', serve)
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !/^(app|data|blob|devtools):/.test(url) }),
  )
  defaultSession.setPermissionRequestHandler((_, permission, decide) =>
    decide(permission === 'clipboard-sanitized-write'),
  )
  // The spell checker would download dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
}
