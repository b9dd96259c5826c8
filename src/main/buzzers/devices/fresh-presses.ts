import type { Contact } from '../models/model'

/** A contact that closes again sooner than this has only bounced. */
export const BOUNCE_MS = 25

/** Picks out of one device's reports the buttons that have just been pressed. */
export class FreshPresses {
  /** For each contact that has ever been down: when it was released, or null while it is held. */
  private readonly releasedAt = new Map<string, number | null>()

  among(contacts: readonly Contact[], atMs: number): Contact[] {
    return contacts.filter(({ buzzer, button, down }) => {
      const key = `${buzzer} ${button}`
      const releasedAt = this.releasedAt.get(key)
      if (releasedAt === null) {
        if (!down) this.releasedAt.set(key, atMs)
        return false
      }
      if (down) this.releasedAt.set(key, null)
      return down && (releasedAt === undefined || atMs - releasedAt >= BOUNCE_MS)
    })
  }
}
