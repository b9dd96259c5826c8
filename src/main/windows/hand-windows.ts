import type { BrowserWindow } from 'electron'
import { isDeepStrictEqual } from 'node:util'
import type { PlayerId } from '../../games/contract'
import type { Gateway } from './gateway'
import type { Rectangle } from './room-plan'

/** So that a window which cannot live does not take the machine down with it. */
const REOPEN_AFTER_MS = 300

/** One window for each hand. Nothing is kept in them, so one that closes or crashes is simply opened again. */
export class HandWindows {
  private readonly windows = new Map<PlayerId, BrowserWindow>()
  private wanted: ReadonlyMap<PlayerId, Rectangle> = new Map()

  constructor(private readonly gateway: Gateway) {}

  keep(wanted: ReadonlyMap<PlayerId, Rectangle>): void {
    const before = this.wanted
    this.wanted = wanted
    for (const [player, window] of this.windows) {
      const bounds = wanted.get(player)
      if (!bounds) window.destroy()
      else if (!isDeepStrictEqual(bounds, before.get(player))) window.setBounds(bounds)
    }
    for (const player of wanted.keys()) if (!before.has(player)) this.open(player)
  }

  /** Brings a hand to the front, where it also gets the keyboard. */
  raise(player: PlayerId): void {
    const window = this.windows.get(player)
    window?.moveTop()
    window?.focus()
  }

  private open(player: PlayerId): void {
    const bounds = this.wanted.get(player)
    if (!bounds || this.windows.has(player)) return
    // With no frame, tiles meet exactly, whatever borders the system would draw.
    const window = this.gateway.open(
      { role: 'hand', player, via: 'window' },
      { ...bounds, frame: false, fullscreenable: false },
    )
    window.setContentProtection(true)
    this.windows.set(player, window)
    window.webContents.on('render-process-gone', () => setImmediate(() => window.destroy()))
    window.on('closed', () => {
      this.windows.delete(player)
      if (this.wanted.has(player)) setTimeout(() => this.open(player), REOPEN_AFTER_MS)
    })
  }
}
