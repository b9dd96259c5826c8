import { z } from 'zod'
import { REVOLUTIONS } from '../court'
import { courtMoves } from '../schemas'

export const moveSchema = z.discriminatedUnion('type', [
  /** These players come next, in the cut or in going out. */
  z.object({ type: z.literal('place'), players: z.array(z.string()).min(1).readonly() }),
  z.object({ type: z.literal('keep-order') }),
  z.object({ type: z.literal('start-play'), revolution: z.enum(REVOLUTIONS).nullable() }),
  ...courtMoves,
])

export type Move = z.infer<typeof moveSchema>
