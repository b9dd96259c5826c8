import type { OptionsOf } from '../house-rules'

export const SEATS = { min: 2, max: 8 } as const

export const HOUSE_RULES = {
  endless: ['off', 'slam', 'type', 'number'],
  falseSlam: ['card', 'bar'],
  end: ['at-once', 'after-trick'],
  blind: ['off', 'on'],
  watch: ['off', 'on'],
  trump: ['off', 'on'],
  seer: ['off', 'on'],
  totals: ['off', 'on'],
} as const

export type Options = OptionsOf<typeof HOUSE_RULES>

/** Two cards seldom make ten, so two players get endless tricks. */
export function propose(players: number): Partial<Options> {
  return players === 2 ? { endless: 'slam' } : {}
}
