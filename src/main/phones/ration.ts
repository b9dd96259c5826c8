export interface Rate {
  readonly burst: number
  readonly perSecond: number
}

/** Allows a burst, and after it a steady rate. */
export class Ration {
  private left: number
  private countedAt = performance.now()

  constructor(private readonly rate: Rate) {
    this.left = rate.burst
  }

  get isSpent(): boolean {
    const now = performance.now()
    const earned = ((now - this.countedAt) / 1000) * this.rate.perSecond
    this.left = Math.min(this.rate.burst, this.left + earned)
    this.countedAt = now
    return this.left < 1
  }

  /** Returns whether there was one to take. */
  take(): boolean {
    if (this.isSpent) return false
    this.left -= 1
    return true
  }
}
