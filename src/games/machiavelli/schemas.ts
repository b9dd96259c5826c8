import * as z from 'zod/mini'
import { listOf } from '../list-of'
import { CARDS, DECK } from './cards'

export const cardSchema = z.enum(CARDS)
export const cardsSchema = listOf(cardSchema, z.maxLength(DECK.length))
export const tableSchema = listOf(
  listOf(cardSchema, z.minLength(1), z.maxLength(DECK.length)),
  z.maxLength(DECK.length),
)

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('lay'), table: tableSchema }),
  z.object({ type: z.literal('draw') }),
  z.object({ type: z.literal('time-out'), disturbed: z.boolean() }),
  z.object({ type: z.literal('next-deal') }),
  z.object({ type: z.literal('end-match') }),
])

const group = z.int().check(z.minimum(0), z.maximum(DECK.length))
const spot = z.object({ card: cardSchema, place: z.union([group, z.literal('hand')]) })

export const intentSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('move'),
    cards: listOf(spot, z.minLength(1), z.maxLength(DECK.length)),
    to: z.union([group, z.enum(['hand', 'new'])]),
  }),
  z.object({ type: z.literal('split'), group, at: z.int().check(z.minimum(1)) }),
  z.object({ type: z.enum(['undo', 'redo', 'start-over']) }),
])
