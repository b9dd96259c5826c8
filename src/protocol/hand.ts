import * as z from 'zod/mini'
import { matchSchema, moveRequestSchema } from './match'
import { seatSchema } from './seats'

const handMatchSchema = z.extend(matchSchema, {
  /** `watching` is for a seat with no cards here: a latecomer, or one that holds real cards. */
  face: z.enum(['open', 'covered', 'scorekeeper', 'watching']),
  /** The game's hand view, covered view or table view, as `face` says. */
  view: z.unknown(),
  /** The table waits for a move that takes a look at the cards. */
  needsLook: z.boolean(),
  /** The seat is in a game that has slams. */
  slams: z.boolean(),
  hintsAllowed: z.boolean(),
  hint: z.unknown(),
  /** Others share this display, so the hand can be covered. */
  coverable: z.boolean(),
})
export type HandMatch = Readonly<z.infer<typeof handMatchSchema>>

/** One seat's own screen. The seat comes from the connection, never from a message. */
export const handTopic = {
  name: 'hand',
  status: z.nullable(z.object({ me: seatSchema, match: z.nullable(handMatchSchema) })),
  request: z.discriminatedUnion('type', [
    moveRequestSchema,
    z.object({ type: z.literal('intent'), intent: z.unknown() }),
    /** `ageMs` is how long the page took to get round to the press. */
    z.object({ type: z.literal('slam'), ageMs: z.number().check(z.minimum(0)) }),
    z.object({ type: z.literal('hint') }),
    z.object({ type: z.literal('take-back'), serial: z.number() }),
    z.object({ type: z.literal('cover'), covered: z.boolean() }),
  ]),
} as const
