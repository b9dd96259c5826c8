import { z } from 'zod'
import { CARDS, DECK } from './cards'

export const cardSchema = z.enum(CARDS)
export const cardsSchema = z.array(cardSchema).max(DECK.length).readonly()
export const tableSchema = z
  .array(z.array(cardSchema).min(1).max(DECK.length).readonly())
  .max(DECK.length)
  .readonly()

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('lay'), table: tableSchema }),
  z.object({ type: z.literal('draw') }),
  z.object({ type: z.literal('time-out'), disturbed: z.boolean() }),
  z.object({ type: z.literal('next-deal') }),
  z.object({ type: z.literal('end-match') }),
])

const group = z.int().min(0).max(DECK.length)
const spot = z.object({ card: cardSchema, place: z.union([group, z.literal('hand')]) })

export const intentSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('move'),
    cards: z.array(spot).min(1).max(DECK.length).readonly(),
    to: z.union([group, z.enum(['hand', 'new'])]),
  }),
  z.object({ type: z.literal('split'), group, at: z.int().min(1) }),
  z.object({ type: z.enum(['undo', 'redo', 'start-over']) }),
])
