import type { PlayerId, Standing } from '../contract'
import { sum } from '../lists'
import { rankByScore, winnersOf } from '../standings'
import type { Variant } from './options'
import type { ByPlayer, DealResult } from './types'

export function dealStandings(
  players: readonly PlayerId[],
  cardsLeft: ByPlayer<number>,
): Standing[] {
  return rankByScore(players, (player) => cardsLeft[player] ?? 0, 'fewest')
}

export function dealResult(players: readonly PlayerId[], cardsLeft: ByPlayer<number>): DealResult {
  return { cardsLeft, winners: winnersOf(dealStandings(players, cardsLeft)) }
}

export function penaltyOf(results: readonly DealResult[], player: PlayerId): number {
  return sum(results.map(({ cardsLeft }) => cardsLeft[player] ?? 0))
}

/** Guadalupe adds up the cards left. Several classic deals go to whoever won the most of them. */
export function matchStandings(
  variant: Variant,
  players: readonly PlayerId[],
  results: readonly DealResult[],
): Standing[] {
  if (variant === 'guadalupe' || results.length <= 1) {
    return rankByScore(players, (player) => penaltyOf(results, player), 'fewest')
  }
  const wins = (player: PlayerId): number =>
    results.filter(({ winners }) => winners.includes(player)).length
  return rankByScore(players, wins, 'most')
}
