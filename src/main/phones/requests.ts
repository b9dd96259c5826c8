import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import type { Page } from './page'

const HOST = /^([a-z\d.-]+)(?::\d{1,5})?$/i
/** Nobody on the internet can own such a name, so no web site can point one at this computer. */
const RESERVED_NAME = /\.(local|home\.arpa|internal|test)$/i

/** A connection kept for later might be dead by then, and would hold up the phone's return. */
const ONCE = { Connection: 'close', 'Cache-Control': 'no-store' }

interface Reply {
  readonly status: number
  readonly headers: OutgoingHttpHeaders
  readonly body?: Buffer | string
}

/** Whether the request was meant for this server, and not for a web site's name rebound to it. */
function isOurHost({ headers, socket }: IncomingMessage): boolean {
  const name = HOST.exec(headers.host ?? '')?.[1]
  return name !== undefined && (name === socket.localAddress || RESERVED_NAME.test(name))
}

/** Only our own page may open a socket. */
export function mayUpgrade(request: IncomingMessage): boolean {
  const { origin, host = '' } = request.headers
  return request.url === '/link' && isOurHost(request) && origin === `http://${host}`
}

function policyFor(host: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    `connect-src 'self' ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')
}

function refuse(status: number, sentence: string): Reply {
  return { status, headers: { ...ONCE, 'Content-Type': 'text/plain' }, body: sentence }
}

export function replyTo(request: IncomingMessage, page: Page): Reply {
  const { method, headers, url = '' } = request
  if (!isOurHost(request)) return refuse(403, 'Use the address that the TV shows.')
  if (method !== 'GET' && method !== 'HEAD') return refuse(405, 'This page can only be read.')

  const [path = ''] = url.split('?')
  if (path === '/alive') return { status: 204, headers: ONCE }
  const file = page.get(path)
  if (!file) return refuse(404, 'There is no such page. Use the address that the TV shows.')

  const gzipped = /\bgzip\b/.test(String(headers['accept-encoding'])) ? file.gzipped : null
  const body = gzipped ?? file.plain
  return {
    status: 200,
    body,
    headers: {
      'Content-Type': file.type,
      'Content-Length': body.length,
      ...(gzipped && { 'Content-Encoding': 'gzip' }),
      Vary: 'Accept-Encoding',
      // Every file but the page itself has a hash of its content in its name.
      'Cache-Control': path === '/' ? 'no-cache' : 'max-age=31536000, immutable',
      'Content-Security-Policy': policyFor(headers.host ?? ''),
      'Cross-Origin-Resource-Policy': 'same-origin',
      'Referrer-Policy': 'no-referrer',
      'X-Content-Type-Options': 'nosniff',
    },
  }
}
