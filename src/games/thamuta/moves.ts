import * as z from 'zod/mini'
import { listOf } from '../list-of'
import { raceSchema } from '../schemas'
import { isCard, type Card } from './cards'

const card = z.custom<Card>(isCard, 'not a Thamuta card')

export const slamSchema = z.object({ type: z.literal('slam'), race: raceSchema })

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['ready', 'switch', 'look', 'flip', 'wait']) }),
  z.object({ type: z.enum(['play', 'keep']), card }),
  z.object({ type: z.literal('arrange'), cards: listOf(card) }),
  slamSchema,
])
export type Move = z.infer<typeof moveSchema>

export const intentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('plan'), plan: z.nullable(z.enum(['switch', 'look'])) }),
  z.object({ type: z.literal('choose') }),
])
export type Intent = z.infer<typeof intentSchema>
