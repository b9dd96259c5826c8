import { z } from 'zod'
import { personSchema } from './seats'

/** A journal's file name, without its ending. */
export const saveIdSchema = z.string().max(255)

/** Stands for one person from night to night, whichever seat they take. */
export const playerKeySchema = z.string().min(1).max(512)

const unfinishedSchema = z.object({
  id: saveIdSchema,
  gameId: z.string(),
  people: z.array(personSchema).readonly(),
  dealsFinished: z.number(),
  playedAt: z.number(),
})
export type UnfinishedGame = Readonly<z.infer<typeof unfinishedSchema>>

/** The games that can be continued, latest first. */
export const unfinishedTopic = {
  name: 'unfinished',
  status: z.array(unfinishedSchema).readonly(),
  request: z.object({ type: z.enum(['continue', 'end']), id: saveIdSchema }),
} as const

/** Remembered players who have no seat, latest first. Each `id` is a player key. */
export const regularsTopic = {
  name: 'regulars',
  status: z.array(personSchema).readonly(),
  request: z.object({ seat: playerKeySchema }),
} as const
