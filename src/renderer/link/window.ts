import type { taughtKeysTopic } from '../../protocol/buzzers'
import type { keysTopic } from '../../protocol/controls'
import type { Link } from '../../protocol/topic'
import { isTyping } from '../ui/cursor'
import { Connection } from './connection.svelte'

declare global {
  interface Window {
    /** From the preload. */
    readonly parlour: Link
  }
}

/** Connects one of the app's own windows, and passes its key presses on: any of them may be a slam. */
export function connectWindow(): Connection {
  const connection = new Connection(window.parlour)
  const keys = connection.channel<typeof keysTopic>('keys')
  const taught = connection.channel<typeof taughtKeysTopic>('taught-keys')
  addEventListener('keydown', (event) => {
    const { key, repeat, ctrlKey, metaKey, altKey, timeStamp } = event
    if (ctrlKey || metaKey || altKey || (isTyping() && key !== 'F11')) return
    // A buzzer that types Enter or an arrow must not also play a card.
    if (taught.status?.includes(key.toLowerCase())) event.preventDefault()
    if (repeat) return
    void keys.request({ key: key.toLowerCase(), ageMs: Math.max(0, performance.now() - timeStamp) })
  })
  return connection
}
