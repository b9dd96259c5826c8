/** Flame, Wave, Leaf, Sun, Moon and Key. */
export const TYPES = ['F', 'W', 'L', 'S', 'M', 'K'] as const
export type CardType = (typeof TYPES)[number]

export const MARKS = ['blind', 'watch', 'trump', 'seer'] as const
export type Mark = (typeof MARKS)[number]

/** A card is its written name: `F5`, or `W2:blind` with a mark. */
export type Card = `${CardType}${number}` | `${CardType}${number}:${Mark}`

const CARD_NAME = new RegExp(`^[${TYPES.join('')}][1-9](:(${MARKS.join('|')}))?$`)

export function isCard(name: unknown): name is Card {
  return typeof name === 'string' && CARD_NAME.test(name)
}

/** Reads a card's name in any case. */
export function parseCard(written: string): Card | null {
  const name = written.charAt(0).toUpperCase() + written.slice(1).toLowerCase()
  return isCard(name) ? name : null
}

export function typeOf(card: Card): CardType {
  return card.charAt(0) as CardType
}

export function valueOf(card: Card): number {
  return Number(card.charAt(1))
}

export function markOf(card: Card): Mark | null {
  return (card.slice(3) || null) as Mark | null
}

/** By type, then by value: the order in which a hand is shown. */
export function sorted(cards: readonly Card[]): Card[] {
  const place = (card: Card): number => TYPES.indexOf(typeOf(card))
  return cards.toSorted((a, b) => place(a) - place(b) || a.localeCompare(b))
}
