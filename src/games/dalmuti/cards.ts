/** Best first. */
// prettier-ignore
export const CARDS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', 'J'] as const
export type Card = (typeof CARDS)[number]

export const JESTER = 'J'
export const JESTER_RANK = 13

/** Lower is better. This is a Jester's rank when it stands alone. */
export function rankOf(card: Card): number {
  return card === JESTER ? JESTER_RANK : Number(card)
}

export function cardOfRank(rank: number): Card {
  const card = CARDS[rank - 1]
  if (!card) throw new RangeError(`No card has rank ${rank}`)
  return card
}

export function bestFirst(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => rankOf(a) - rankOf(b))
}

export function copies(card: Card, count: number): Card[] {
  return Array<Card>(count).fill(card)
}

export function countOf(card: Card, cards: readonly Card[]): number {
  return cards.filter((other) => other === card).length
}

export function holdsBothJesters(hand: readonly Card[]): boolean {
  return countOf(JESTER, hand) === 2
}

export const FULL_DECK: readonly Card[] = CARDS.flatMap((card) =>
  copies(card, card === JESTER ? 2 : rankOf(card)),
)

const STRIPPED: Readonly<Record<number, readonly Card[]>> = { 4: ['11', '12'], 5: ['12'] }

/** The ranks that stay in the box. */
export function strippedRanks(deck: 'full' | 'stripped', players: number): readonly Card[] {
  return deck === 'stripped' ? (STRIPPED[players] ?? []) : []
}

export function deckFor(deck: 'full' | 'stripped', players: number): Card[] {
  const stripped = strippedRanks(deck, players)
  return FULL_DECK.filter((card) => !stripped.includes(card))
}
