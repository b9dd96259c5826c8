import type { Activity, Button, BuzzerStatus } from '../../../protocol/buzzers'
import { PracticeRace } from './practice-race'
import { Teaching, type TeachingParts } from './teaching'

/** One activity of the buzzer check. While there is one, no press reaches the game. */
export class Check {
  readonly lastPresses = new Map<string, BuzzerStatus['lastPress']>()
  readonly teaching: Teaching | null
  readonly practice: PracticeRace | null

  constructor(
    readonly activity: Activity,
    parts: TeachingParts,
  ) {
    this.teaching = activity === 'teach' ? new Teaching(parts) : null
    this.practice = activity === 'race' ? new PracticeRace(() => parts.onChange()) : null
  }

  press(buzzer: string, button: Button, atMs: number): void {
    this.lastPresses.set(buzzer, { button, count: (this.lastPresses.get(buzzer)?.count ?? 0) + 1 })
    if (button === 'red') this.practice?.press(buzzer, atMs)
  }

  /** Nothing when the check leaves the lamp to its seat. */
  lights(buzzer: string): boolean | undefined {
    if (this.practice) return this.practice.status.race?.presses[0]?.player === buzzer
    return this.activity === 'lamps' ? true : undefined
  }

  stop(): void {
    this.teaching?.stop()
    this.practice?.stop()
  }
}
