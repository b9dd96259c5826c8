import { z } from 'zod'
import { LARGEST_DECK } from '../deck'
import { slamSchema } from '../moves'

export const moveSchema = z.discriminatedUnion('type', [
  slamSchema,
  z.object({ type: z.literal('verdict'), verdict: z.enum(['thamuta', 'false-slam', 'accident']) }),
  z.object({ type: z.enum(['next-trick', 'stop', 'finish']) }),
  z.object({ type: z.literal('count'), cards: z.int().min(0).max(LARGEST_DECK) }),
])
export type Move = z.infer<typeof moveSchema>
