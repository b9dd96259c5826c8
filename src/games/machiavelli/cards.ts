import { itemAt } from '../lists'

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const
export const SUITS = ['S', 'H', 'C', 'D'] as const

export type Rank = (typeof RANKS)[number]
export type Suit = (typeof SUITS)[number]
export type Card = `${Rank}${Suit}`

/** Cards that lie together on the table, whether or not they make a meld. */
export type Group = readonly Card[]
export type Table = readonly Group[]

/** A height is a card's place in a run. An ace has two: below the 2 and above the king. */
export const LOW_ACE = 0
export const HIGH_ACE = RANKS.length

export const COPIES = 2
export const CARDS: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
)
export const DECK: readonly Card[] = [...CARDS, ...CARDS]

export const rankOf = (card: Card): Rank => card[0] as Rank
export const suitOf = (card: Card): Suit => card[1] as Suit

/** With the ace low. */
export const heightOf = (card: Card): number => RANKS.indexOf(rankOf(card))

export function cardAt(height: number, suit: Suit): Card {
  return `${itemAt(RANKS, height % RANKS.length)}${suit}`
}

const suitOrder = (card: Card): number => SUITS.indexOf(suitOf(card))

export function bySuit(a: Card, b: Card): number {
  return suitOrder(a) - suitOrder(b) || heightOf(a) - heightOf(b)
}

export function byRank(a: Card, b: Card): number {
  return heightOf(a) - heightOf(b) || suitOrder(a) - suitOrder(b)
}

/** What is left of `cards` once each of `others` has cancelled one copy. */
export function beyond(cards: readonly Card[], others: readonly Card[]): Card[] {
  const rest = [...cards]
  for (const other of others) {
    const index = rest.indexOf(other)
    if (index >= 0) rest.splice(index, 1)
  }
  return rest
}

/** The cards that `after` has gained over `before`. */
export function laidOn(before: Table, after: Table): Card[] {
  return beyond(after.flat(), before.flat())
}
