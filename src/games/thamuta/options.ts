import type { OptionsOf } from '../house-rules'

export const SEATS = { min: 2, max: 8 } as const

/** The house rules that hold with real cards too. */
export const RULES_OF_PLAY = {
  endless: ['off', 'slam', 'type', 'number'],
  falseSlam: ['card', 'bar'],
  end: ['at-once', 'after-trick'],
  blind: ['off', 'on'],
  watch: ['off', 'on'],
  trump: ['off', 'on'],
  seer: ['off', 'on'],
} as const

export const HOUSE_RULES = { ...RULES_OF_PLAY, totals: ['off', 'on'] } as const

export type Options = OptionsOf<typeof HOUSE_RULES>

/** Two cards seldom make ten, so two players get endless tricks. */
export function propose(players: number): Partial<Options> {
  return players === 2 ? { endless: 'slam' } : {}
}
