import { z } from 'zod'
import { codesSchema } from '../../protocol/phones'
import { playerIdSchema } from '../../protocol/seats'
import type { SettingsFile } from '../settings/settings-file'

/** PLAY on a phone's keypad. */
const USUAL_PORT = 7529

const storedSchema = z.object({
  on: z.boolean().default(false),
  locked: z.boolean().default(false),
  /** Null leaves it to the app. */
  address: z.ipv4().nullable().default(null),
  /** The one last listened on, which is where phones will look. At 0 the system picks one. */
  port: z.int().min(0).max(65535).default(USUAL_PORT),
  codes: codesSchema.nullable().default(null),
  /** Each seat's token as its SHA-256, the first to be forgotten first. */
  tokens: z.array(z.object({ player: playerIdSchema, hash: z.string() })).default([]),
})
type Values = Readonly<z.infer<typeof storedSchema>>

/** What phones need to find unchanged after a restart. */
export interface Stored {
  readonly value: Values
  change(changes: Partial<Values>): void
}

export function openStored(settings: Pick<SettingsFile, 'section'>): Stored {
  const section = settings.section('phones', storedSchema, storedSchema.parse({}))
  return {
    get value() {
      return section.value
    },
    change: (changes) => section.set({ ...section.value, ...changes }),
  }
}
