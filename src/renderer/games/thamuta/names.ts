import { markOf, typeOf, valueOf, type Card, type CardType } from '../../../games/thamuta/cards'

export const TYPE_NAMES: Readonly<Record<CardType, string>> = {
  F: 'Flame',
  W: 'Wave',
  L: 'Leaf',
  S: 'Sun',
  M: 'Moon',
  K: 'Key',
}

/** "Flame 5", or "Wave 2 BLIND". */
export function cardName(card: Card): string {
  return `${TYPE_NAMES[typeOf(card)]} ${valueOf(card)} ${markOf(card)?.toUpperCase() ?? ''}`.trim()
}
