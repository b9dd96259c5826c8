import { z } from 'zod'
import { playerKeySchema, saveIdSchema } from './saves'
import { personSchema } from './seats'

/** The local date on which a night began. */
export const nightIdSchema = z.iso.date()

const dealRefSchema = z.object({ night: nightIdSchema, save: saveIdSchema, deal: z.int().min(0) })
export type DealRef = Readonly<z.infer<typeof dealRefSchema>>

// On these pages a person's `id` is their player key.

const nightStandingSchema = z.object({
  person: personSchema,
  place: z.number(),
  games: z.number(),
  wins: z.number(),
  /** One for each player whom they finished ahead of. */
  points: z.number(),
})
export type NightStanding = Readonly<z.infer<typeof nightStandingSchema>>

const playedDealSchema = z.object({
  gameId: z.string(),
  /** Best first. */
  places: z.array(z.object({ person: personSchema, place: z.number() })).readonly(),
  /** Null when the cards were real. */
  replay: dealRefSchema.nullable(),
})
export type PlayedDeal = Readonly<z.infer<typeof playedDealSchema>>

const nightPageSchema = z.object({
  type: z.literal('night'),
  night: nightIdSchema,
  standings: z.array(nightStandingSchema).readonly(),
  deals: z.array(playedDealSchema).readonly(),
})
export type NightPage = Readonly<z.infer<typeof nightPageSchema>>

const allTimePageSchema = z.object({
  type: z.literal('all-time'),
  /** `gameId` is a game whose screens can word the record. */
  records: z
    .array(z.object({ record: z.string(), gameId: z.string(), best: z.number().nullable() }))
    .readonly(),
  players: z
    .array(
      z.object({
        person: personSchema,
        games: z.number(),
        wins: z.number(),
        /** In the order of `records`. */
        values: z.array(z.number().nullable()).readonly(),
      }),
    )
    .readonly(),
})
export type AllTimePage = Readonly<z.infer<typeof allTimePageSchema>>

const nightsPageSchema = z.object({
  type: z.literal('nights'),
  /** Latest first. */
  nights: z
    .array(
      z.object({
        night: nightIdSchema,
        games: z.number(),
        winners: z.array(personSchema).readonly(),
      }),
    )
    .readonly(),
})
export type NightsPage = Readonly<z.infer<typeof nightsPageSchema>>

const pageSchema = z.discriminatedUnion('type', [
  nightPageSchema,
  allTimePageSchema,
  nightsPageSchema,
])
export type RecordsPage = z.infer<typeof pageSchema>

const wantedPageSchema = z.union([
  z.enum(['tonight', 'all-time', 'nights']),
  z.object({ night: nightIdSchema }),
])
export type WantedPage = z.infer<typeof wantedPageSchema>

/** The page that the TV last asked for; null while it is being read. */
export const recordsTopic = {
  name: 'records',
  status: pageSchema.nullable(),
  request: z.discriminatedUnion('type', [
    z.object({ type: z.literal('show'), page: wantedPageSchema.nullable() }),
    z.object({ type: z.literal('delete-night'), night: nightIdSchema }),
    z.object({ type: z.literal('delete-player'), player: playerKeySchema }),
  ]),
} as const

const cards = z.array(z.string()).readonly()

const replayFrameSchema = z.object({
  gameId: z.string(),
  people: z.array(personSchema).readonly(),
  /** From 0, for the deal itself, up to `lastStep`. */
  step: z.number(),
  lastStep: z.number(),
  view: z.unknown(),
  /** What the whole room was told of the move that led here. */
  events: z.array(z.unknown()).readonly(),
  hands: z.array(z.object({ player: z.string(), hand: cards, pile: cards.optional() })).readonly(),
})
export type ReplayFrame = Readonly<z.infer<typeof replayFrameSchema>>

/** One moment of a finished deal, with nothing hidden. */
export const replayTopic = {
  name: 'replay',
  status: replayFrameSchema.nullable(),
  request: z.discriminatedUnion('type', [
    dealRefSchema.extend({ type: z.literal('open') }),
    z.object({ type: z.literal('seek'), step: z.int().min(0) }),
    z.object({ type: z.literal('close') }),
  ]),
} as const
