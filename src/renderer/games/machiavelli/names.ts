import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../../games/machiavelli/cards'

export const SUIT_NAMES: Readonly<Record<Suit, string>> = {
  S: 'spades',
  H: 'hearts',
  C: 'clubs',
  D: 'diamonds',
}

const RANK_NAMES: Partial<Record<Rank, string>> = {
  A: 'ace',
  T: '10',
  J: 'jack',
  Q: 'queen',
  K: 'king',
}

export const rankName = (rank: Rank): string => RANK_NAMES[rank] ?? rank
export const rankIndex = (rank: Rank): string => (rank === 'T' ? '10' : rank)
export const rankOfCard = (card: Card): string => rankName(rankOf(card))
export const cardName = (card: Card): string => `${rankOfCard(card)} of ${SUIT_NAMES[suitOf(card)]}`
