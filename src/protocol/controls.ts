import { z } from 'zod'

const cursorStepSchema = z.enum(['previous', 'next', 'choose'])
export type CursorStep = z.infer<typeof cursorStepSchema>

/** A handset's presses, sent to the screen whose cursor they move. */
export const cursorTopic = {
  name: 'cursor',
  status: z.object({ presses: z.number(), step: cursorStepSchema }).nullable(),
  request: z.never(),
} as const

/** Key presses from any window, so that a slam key works whichever one has the focus. */
export const keysTopic = {
  name: 'keys',
  status: z.null(),
  request: z.object({ key: z.string().max(32), ageMs: z.number().min(0) }),
} as const
