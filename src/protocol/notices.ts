import { z } from 'zod'

/** Trouble with the computer rather than the game, such as a full disk. A request dismisses one. */
export const noticesTopic = {
  name: 'notices',
  status: z.array(z.object({ id: z.string(), text: z.string() })).readonly(),
  request: z.object({ dismiss: z.string().max(400) }),
} as const
