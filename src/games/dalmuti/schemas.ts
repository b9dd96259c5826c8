import * as z from 'zod/mini'
import { listOf } from '../list-of'
import { CARDS, FULL_DECK } from './cards'

const cards = listOf(z.enum(CARDS), z.maxLength(FULL_DECK.length))

/** Moves between deals, which the game with real cards shares. */
export const courtMoves = [
  z.object({ type: z.literal('end-match') }),
  z.object({ type: z.literal('roster'), players: listOf(z.string()) }),
] as const

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('revolt') }),
  z.object({ type: z.literal('give'), cards }),
  z.object({ type: z.literal('swap'), partner: z.nullable(z.string()) }),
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
