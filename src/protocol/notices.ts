import * as z from 'zod/mini'
import { listOf } from '../games/list-of'

/** Trouble with the computer rather than the game, such as a full disk. A request dismisses one. */
export const noticesTopic = {
  name: 'notices',
  status: listOf(z.object({ id: z.string(), text: z.string() })),
  request: z.object({ dismiss: z.string().check(z.maxLength(400)) }),
} as const
