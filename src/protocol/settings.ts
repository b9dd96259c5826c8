import { z } from 'zod'

export const preferencesSchema = z.object({
  /** A speed: at 2, every pause is half as long. */
  pace: z.number().min(0.1).max(100),
  hints: z.boolean(),
  /** 0 for no turn timer. */
  turnSeconds: z.number().min(0).max(600),
  /** How long the TV takes to show what it is sent. */
  tvDelayMs: z.number().min(0).max(500),
  volume: z.number().min(0).max(1),
  muted: z.boolean(),
  largeText: z.boolean(),
})
export type Preferences = Readonly<z.infer<typeof preferencesSchema>>

export const preferencesTopic = {
  name: 'preferences',
  status: preferencesSchema,
  request: preferencesSchema.partial(),
} as const
