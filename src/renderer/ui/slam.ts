import { createContext } from 'svelte'

export interface Slammer {
  /** `pressedAt` is the event's own time stamp. */
  slam(pressedAt: number): void
  /** The seat's other ways to slam: "or press Q". */
  readonly also: string | null
}

export const [useSlammer, provideSlammer] = createContext<Slammer>()
