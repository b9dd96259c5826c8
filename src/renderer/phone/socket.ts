import ReconnectingWebSocket from 'partysocket/ws'
import type { FromPhone, ToPhone } from '../../protocol/phones'

const RETRY_MS = 200
const PROBE_PATIENCE_MS = 1000
/** The server pings four times a second, so this much silence means that the network is gone. */
const SILENCE_MS = 1500

export interface SocketListener {
  onOpen(): void
  onMessage(message: Exclude<ToPhone, { type: 'ping' }>): void
  onLost(): void
}

/**
 * Browsers make a page wait longer after each socket that fails, so none is opened until a plain
 * request has got through. Nor does a tab in the background take the seat from the one in front.
 */
async function reachableUrl(): Promise<string> {
  if (document.hidden) throw new Error('The page is hidden')
  await fetch('/alive', { signal: AbortSignal.timeout(PROBE_PATIENCE_MS) })
  return `ws://${location.host}/link`
}

/** A socket that comes back by itself, answers pings, and never keeps a message for later. */
export class Socket {
  private readonly socket = new ReconnectingWebSocket(reachableUrl, null, {
    minReconnectionDelay: RETRY_MS,
    maxReconnectionDelay: RETRY_MS,
    maxEnqueuedMessages: 0,
  })
  private silence: ReturnType<typeof setTimeout> | undefined

  constructor(listener: SocketListener) {
    const { socket } = this
    socket.addEventListener('open', () => {
      this.expectMore()
      listener.onOpen()
    })
    socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const at = performance.now()
      const message = JSON.parse(data) as ToPhone
      this.expectMore()
      if (message.type === 'ping') this.send({ type: 'pong', ping: message.ping, at })
      else listener.onMessage(message)
    })
    socket.addEventListener('close', () => {
      clearTimeout(this.silence)
      listener.onLost()
    })
  }

  /** Returns whether it went out. */
  send(message: FromPhone): boolean {
    const { socket } = this
    return socket.readyState === socket.OPEN && socket.send(JSON.stringify(message))
  }

  close(): void {
    this.socket.close()
  }

  reopen(): void {
    this.socket.reconnect()
  }

  private expectMore(): void {
    clearTimeout(this.silence)
    this.silence = setTimeout(() => this.reopen(), SILENCE_MS)
  }
}
