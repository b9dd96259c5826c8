import * as z from 'zod/mini'

const cursorStepSchema = z.enum(['previous', 'next', 'choose'])
export type CursorStep = z.infer<typeof cursorStepSchema>

/** A handset's presses, sent to the screen whose cursor they move. */
export const cursorTopic = {
  name: 'cursor',
  status: z.nullable(z.object({ presses: z.number(), step: cursorStepSchema })),
  request: z.never(),
} as const

/** Key presses from any window, so that a slam key works whichever one has the focus. */
export const keysTopic = {
  name: 'keys',
  status: z.null(),
  request: z.object({
    key: z.string().check(z.maxLength(32)),
    ageMs: z.number().check(z.minimum(0)),
  }),
} as const
