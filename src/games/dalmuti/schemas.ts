import { z } from 'zod'
import { CARDS, FULL_DECK } from './cards'

const cards = z.array(z.enum(CARDS)).max(FULL_DECK.length).readonly()

/** Moves between deals, which the game with real cards shares. */
export const courtMoves = [
  z.object({ type: z.literal('end-match') }),
  z.object({ type: z.literal('roster'), players: z.array(z.string()).readonly() }),
] as const

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('revolt') }),
  z.object({ type: z.literal('give'), cards }),
  z.object({ type: z.literal('swap'), partner: z.string().nullable() }),
  z.object({ type: z.literal('play'), cards }),
  z.object({ type: z.literal('pass') }),
  z.object({ type: z.literal('all-ready') }),
  z.object({ type: z.literal('proceed') }),
  z.object({ type: z.literal('next-deal') }),
  ...courtMoves,
])

export const intentSchema = z.object({
  type: z.enum(['queue-pass', 'auto-pass']),
  on: z.boolean(),
})

export type Move = z.infer<typeof moveSchema>
export type Intent = z.infer<typeof intentSchema>
