import type { PlayerId } from '../../games/contract'

export interface Trip {
  /** Null is the middle of the felt. */
  from: PlayerId | null
  to: PlayerId | null
  ms?: number
  delay?: number
}

/** What `bind:this` on `FlyingCards` gives. */
export interface Flights {
  send(...trips: Trip[]): void
  deal(from: PlayerId | null, players: readonly PlayerId[]): void
}
