import * as z from 'zod/mini'

/** The question before quitting in mid-game. Its status is null while nothing is being asked. */
export const quitTopic = {
  name: 'quit',
  status: z.nullable(z.object({ saved: z.boolean() })),
  request: z.enum(['quit', 'stay']),
} as const
