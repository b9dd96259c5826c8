import { CARDS, copies, countOf, JESTER, JESTER_RANK, rankOf, type Card } from './cards'

/** What some cards count as when they are played together. */
export interface CardSet {
  readonly rank: number
  readonly count: number
}

/** Null unless the cards are of one rank. Jesters take the rank beside them. */
export function asSet(cards: readonly Card[]): CardSet | null {
  const ranks = new Set(cards.filter((card) => card !== JESTER).map(rankOf))
  if (cards.length === 0 || ranks.size > 1) return null
  const [rank = JESTER_RANK] = ranks
  return { rank, count: cards.length }
}

export function beats(set: CardSet, toBeat: CardSet): boolean {
  return set.count === toBeat.count && set.rank < toBeat.rank
}

/** Every different play that a hand can make; with nothing to beat, every lead. */
export function legalPlays(hand: readonly Card[], toBeat: CardSet | null): Card[][] {
  const jesters = countOf(JESTER, hand)
  const plays: Card[][] = []
  for (const card of CARDS) {
    const mostWild = card === JESTER ? 0 : jesters
    for (let plain = countOf(card, hand); plain > 0; plain--) {
      for (let wild = 0; wild <= mostWild; wild++) {
        if (toBeat && !beats({ rank: rankOf(card), count: plain + wild }, toBeat)) continue
        plays.push([...copies(card, plain), ...copies(JESTER, wild)])
      }
    }
  }
  return plays
}
