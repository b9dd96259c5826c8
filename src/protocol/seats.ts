import { z } from 'zod'
import { BOT_LEVELS } from '../games/contract'
import { ANIMALS } from '../games/people'

export const playerIdSchema = z.string().min(1).max(64)

export const personSchema = z.object({
  id: playerIdSchema,
  name: z.string(),
  animal: z.enum(ANIMALS),
  /** Null for a human. */
  bot: z.enum(BOT_LEVELS).nullable(),
})
export type Person = Readonly<z.infer<typeof personSchema>>

export const seatSchema = personSchema.extend({
  /** Where a human's hand is shown. */
  screen: z.enum(['window', 'phone']),
  /** Their phone is out of reach. */
  away: z.boolean(),
  /** A bot plays for them while they are out of the room. */
  standIn: z.boolean(),
  /** They may make the host's entries from their phone when the cards are real. */
  scorekeeper: z.boolean(),
  /** As `KeyboardEvent.key`, in lower case. */
  slamKey: z.string(),
  /** `colours` is whether it has the four buttons that work a hand. */
  buzzer: z.object({ label: z.string(), colours: z.boolean() }).nullable(),
})
export type Seat = Readonly<z.infer<typeof seatSchema>>
