import { itemAt } from '../../lists'
import { RANKS, SUITS, heightOf, rankOf, suitOf, type Card, type Group, type Table } from '../cards'
import { runHeights } from '../melds'

export interface Problem {
  /** Melds that may grow, but must stay together. */
  readonly kept: Table
  /** Cards that must end in some meld. */
  readonly loose: readonly Card[]
  /** Cards that may. */
  readonly hand: readonly Card[]
}

export interface KeptRun {
  readonly cards: Group
  readonly low: number
  readonly high: number
}

/** What a problem holds of one suit. The counts are by rank. */
export interface SuitSupply {
  /** Loose cards and hand cards together. */
  readonly available: number[]
  readonly inHand: number[]
  readonly keptRuns: KeptRun[]
}

export interface Supply {
  /** In the order of `SUITS`. */
  readonly suits: readonly SuitSupply[]
  /** By rank. */
  readonly keptSets: readonly Group[][]
}

export function supplyOf({ kept, loose, hand }: Problem): Supply {
  const noCards = (): number[] => RANKS.map(() => 0)
  const suits = SUITS.map((): SuitSupply => {
    return { available: noCards(), inHand: noCards(), keptRuns: [] }
  })
  const keptSets = RANKS.map((): Group[] => [])
  const suitFor = (card: Card): SuitSupply => itemAt(suits, SUITS.indexOf(suitOf(card)))
  const tally = (counts: number[], rank: number): void => {
    counts[rank] = (counts[rank] ?? 0) + 1
  }

  for (const card of [...loose, ...hand]) tally(suitFor(card).available, heightOf(card))
  for (const card of hand) tally(suitFor(card).inHand, heightOf(card))
  for (const cards of kept) {
    const first = itemAt(cards, 0)
    if (rankOf(first) === rankOf(itemAt(cards, 1)) && cards.length <= SUITS.length) {
      itemAt(keptSets, heightOf(first)).push(cards)
    } else {
      const heights = runHeights(cards)
      suitFor(first).keptRuns.push({ cards, low: itemAt(heights, 0), high: itemAt(heights, -1) })
    }
  }
  return { suits, keptSets }
}
