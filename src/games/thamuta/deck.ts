import { MARKS, TYPES, type Card, type CardType, type Mark } from './cards'

interface DeckShape {
  readonly types: number
  readonly highest: number
  readonly copies: number
}

export const LARGEST_DECK = 90
const CARDS_PER_MARK = 3

/** More players add up to ten sooner, so they get lower cards. */
export function shapeFor(players: number): DeckShape {
  if (players <= 4) return { types: players + 2, highest: 9, copies: 1 }
  if (players <= 6) return { types: 6, highest: 6, copies: 2 }
  return { types: 6, highest: 5, copies: 3 }
}

/** BLIND is on 2s, WATCH on 3s, TRUMP on 4s and SEER on 5s, each on the next three types round. */
function markFor(type: CardType, value: number, types: number): Mark | undefined {
  const kind = value - 2
  const marked = Array.from(
    { length: CARDS_PER_MARK },
    (_, step) => TYPES[(kind * CARDS_PER_MARK + step) % types],
  )
  return marked.includes(type) ? MARKS[kind] : undefined
}

/** The whole deck in order, with the marks that are switched on. */
export function deckFor(players: number, marks: Readonly<Record<Mark, 'off' | 'on'>>): Card[] {
  const { types, highest, copies } = shapeFor(players)
  const values = Array.from({ length: highest }, (_, index) => index + 1)
  return TYPES.slice(0, types).flatMap((type) =>
    values.flatMap((value) => {
      const mark = markFor(type, value, types)
      const plain: Card = `${type}${value}`
      const first: Card = mark && marks[mark] === 'on' ? `${type}${value}:${mark}` : plain
      return [first, ...Array<Card>(copies - 1).fill(plain)]
    }),
  )
}
