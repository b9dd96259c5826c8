import { z } from 'zod'
import { raceSchema } from '../schemas'
import { isCard, type Card } from './cards'

const card = z.custom<Card>(isCard, 'not a Thamuta card')

export const slamSchema = z.object({ type: z.literal('slam'), race: raceSchema })

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['ready', 'switch', 'look', 'flip', 'wait']) }),
  z.object({ type: z.enum(['play', 'keep']), card }),
  z.object({ type: z.literal('arrange'), cards: z.array(card).readonly() }),
  slamSchema,
])
export type Move = z.infer<typeof moveSchema>

export const intentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('plan'), plan: z.enum(['switch', 'look']).nullable() }),
  z.object({ type: z.literal('choose') }),
])
export type Intent = z.infer<typeof intentSchema>
