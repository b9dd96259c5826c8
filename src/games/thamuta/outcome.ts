import type { Feat, Outcome } from '../contract'
import { rankByScore } from '../standings'
import { cardCount, playersOf, seatOf, type Seat, type State } from './state'

export const RECORDS = { 'fastest-slam': 'least', 'slams-won': 'sum' } as const

export function slamFeats({ player, slams }: Pick<Seat, 'player' | 'slams'>): Feat[] {
  const timed = slams.filter((reactionMs) => reactionMs !== null)
  const fastest = { player, record: 'fastest-slam', value: Math.round(Math.min(...timed)) }
  const won = { player, record: 'slams-won', value: slams.length }
  return [...(timed.length > 0 ? [fastest] : []), ...(slams.length > 0 ? [won] : [])]
}

export function outcomeOf(state: State): Outcome | null {
  if (state.phase.name !== 'over') return null
  return {
    standings: rankByScore(playersOf(state), (player) => cardCount(seatOf(state, player)), 'most'),
    feats: state.seats.flatMap(slamFeats),
  }
}
