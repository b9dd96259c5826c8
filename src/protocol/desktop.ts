import { z } from 'zod'

/** The question before quitting in mid-game. Its status is null while nothing is being asked. */
export const quitTopic = {
  name: 'quit',
  status: z.object({ saved: z.boolean() }).nullable(),
  request: z.enum(['quit', 'stay']),
} as const
