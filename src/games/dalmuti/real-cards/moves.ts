import * as z from 'zod/mini'
import { listOf } from '../../list-of'
import { REVOLUTIONS } from '../court'
import { courtMoves } from '../schemas'

export const moveSchema = z.discriminatedUnion('type', [
  /** These players come next, in the cut or in going out. */
  z.object({
    type: z.literal('place'),
    players: listOf(z.string(), z.minLength(1)),
  }),
  z.object({ type: z.literal('keep-order') }),
  z.object({ type: z.literal('start-play'), revolution: z.nullable(z.enum(REVOLUTIONS)) }),
  ...courtMoves,
])

export type Move = z.infer<typeof moveSchema>
