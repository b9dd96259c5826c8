import { cardOfRank, copies, JESTER, JESTER_RANK, rankOf, type Card } from '../cards'
import { asSet } from '../sets'

/** A hand as the count of each rank, indexed by rank. Playouts are too many for lists of cards. */
export type Tally = Uint8Array

export const TALLY_SIZE = JESTER_RANK + 1

export function tallyOf(cards: readonly Card[]): Tally {
  const tally = new Uint8Array(TALLY_SIZE)
  for (const card of cards) add(tally, rankOf(card), 1)
  return tally
}

export function held(tally: Tally, rank: number): number {
  return tally[rank] ?? 0
}

export function add(tally: Tally, rank: number, count: number): void {
  tally[rank] = held(tally, rank) + count
}

/** Jesters aside; with nothing else in hand, their rank. */
export function worstRank(tally: Tally): number {
  for (let rank = JESTER_RANK - 1; rank > 0; rank--) if (held(tally, rank) > 0) return rank
  return JESTER_RANK
}

export function bestRank(tally: Tally): number {
  for (let rank = 1; rank < JESTER_RANK; rank++) if (held(tally, rank) > 0) return rank
  return JESTER_RANK
}

/** A play in one number: its rank, its size, and how many of its cards are Jesters standing in. */
export type Packed = number

/** Also stands for an empty trick. */
export const PASS: Packed = 0

export function pack(rank: number, count: number, wild: number): Packed {
  return rank | (count << 4) | (wild << 8)
}

export const rankIn = (play: Packed): number => play & 15
export const countIn = (play: Packed): number => (play >> 4) & 15
export const wildIn = (play: Packed): number => play >> 8

export function packCards(cards: readonly Card[]): Packed {
  const set = asSet(cards)
  if (!set) return PASS
  const plain = cards.filter((card) => rankOf(card) === set.rank).length
  return pack(set.rank, set.count, set.count - plain)
}

export function unpackCards(play: Packed): Card[] {
  if (play === PASS) return []
  const wild = wildIn(play)
  return [...copies(cardOfRank(rankIn(play)), countIn(play) - wild), ...copies(JESTER, wild)]
}
