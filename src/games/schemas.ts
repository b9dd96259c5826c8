import { z, type ZodType } from 'zod'
import type { Outcome, Race } from './contract'

export const raceSchema: ZodType<Race> = z.object({
  presses: z
    .array(
      z.object({ player: z.string(), reactionMs: z.number().nullable(), behindMs: z.number() }),
    )
    .readonly(),
  tied: z.array(z.string()).readonly(),
})

export const outcomeSchema: ZodType<Outcome> = z.object({
  standings: z
    .array(z.object({ player: z.string(), place: z.number(), score: z.number().nullable() }))
    .readonly(),
  feats: z
    .array(z.object({ player: z.string(), record: z.string(), value: z.number() }))
    .readonly(),
})
