import type { Component } from 'svelte'
import Clubs from '~icons/game-icons/clubs'
import Diamonds from '~icons/game-icons/diamonds'
import Hearts from '~icons/game-icons/hearts'
import Spades from '~icons/game-icons/spades'
import type { Suit } from '../../../games/machiavelli/cards'

/** Four colours, so that a suit can be told from across the room. */
export const SUIT_LOOKS: Readonly<Record<Suit, { Art: Component; ink: string }>> = {
  S: { Art: Spades, ink: 'var(--ink-black)' },
  H: { Art: Hearts, ink: 'var(--ink-red)' },
  C: { Art: Clubs, ink: 'var(--ink-green)' },
  D: { Art: Diamonds, ink: 'var(--ink-blue)' },
}
