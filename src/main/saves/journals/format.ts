import { z } from 'zod'
import { BOT_LEVELS } from '../../../games/contract'
import { ANIMALS, MAX_SEATS } from '../../../games/people'

// Every released Parlour's files must go on fitting these. docs/saves.md describes them.

export const FORMAT = 'parlour-journal'
export const VERSION = 1

const YEAR_9000 = Date.UTC(9000, 0)

const id = z.string().min(1).max(64)
const at = z.int().min(0).max(YEAR_9000)
const shuffles = z.array(z.array(z.string()).readonly()).readonly()
const areDistinct = (values: readonly string[]): boolean => new Set(values).size === values.length

const seatSchema = z.object({
  id,
  key: z.string().min(1).max(512),
  name: z.string().max(400),
  animal: z.enum(ANIMALS),
  bot: z.enum(BOT_LEVELS).nullable(),
  screen: z.enum(['window', 'phone']),
  standIn: z.boolean(),
  scorekeeper: z.boolean(),
  slamKey: z.string().max(32),
  hadBuzzer: z.boolean(),
})
export type SavedSeat = Readonly<z.infer<typeof seatSchema>>

const seats = z
  .array(seatSchema)
  .max(MAX_SEATS)
  .readonly()
  .refine((all) => areDistinct(all.map((seat) => seat.id)))

const resultSchema = z.object({
  standings: z
    .array(
      z.object({ player: id, place: z.int().min(1).max(MAX_SEATS), score: z.number().nullable() }),
    )
    .max(MAX_SEATS)
    .readonly(),
  feats: z.array(z.object({ player: id, record: id, value: z.number() })).readonly(),
})

/** All that any version's first line is sure to have. */
export const stampSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })

export const headerSchema = stampSchema.extend({
  at,
  game: id,
  options: z.record(z.string(), z.string()),
  players: z.array(id).max(MAX_SEATS).readonly().refine(areDistinct),
  seats,
  shuffles,
})
export type Header = Readonly<z.infer<typeof headerSchema>>

export const lineSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('move'),
    at,
    by: id,
    move: z.unknown(),
    shuffles: shuffles.optional(),
    automatic: z.literal(true).optional(),
    /** On the move that finished a deal, so that the records need not run the rules. */
    result: resultSchema.optional(),
  }),
  z.object({ type: z.literal('take-back'), at, by: id, dealsFinished: z.int().min(0) }),
  z.object({ type: z.literal('seats'), at, seats }),
  z.object({ type: z.literal('end'), at }),
])
export type Line = Readonly<z.infer<typeof lineSchema>>

export function formatLine(line: Header | Line): string {
  return `${JSON.stringify(line)}\n`
}
