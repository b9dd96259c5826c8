import type { Drafts, PlayerId } from '../contract'
import { sorted, type Card } from './cards'
import { BLANK_DRAFT, objectionToPlan } from './drafts'
import type { Options } from './options'
import { foresight } from './rules/between'
import { choicesOf, isTurnOf, type Choices } from './rules/turn'
import { seatOf, type News, type Phase, type State } from './state'
import { promptFor } from './timing'
import type { Trick } from './trick'
import type { Draft, Thamuta } from './types'

interface SeatView {
  readonly player: PlayerId
  readonly hand: number
  readonly pile: number
  readonly barred: boolean
}

export interface TableView {
  readonly options: Options
  readonly seats: readonly SeatView[]
  readonly trickNumber: number
  readonly leader: PlayerId
  readonly trick: Trick
  readonly phase: Phase
  readonly news: News | null
  /** The winner is picking the card to keep. */
  readonly choosing: boolean
}

export interface CoveredView {
  readonly player: PlayerId
  readonly table: TableView
  readonly plan: Draft['plan']
  /** When a switch, or a seer's look, would happen if it were asked for. */
  readonly maySwitch: 'now' | 'later' | null
  readonly mayLook: 'now' | 'later' | null
}

export interface HandView extends CoveredView, Choices {
  readonly hand: readonly Card[]
  /** The top of the pile, while this seer is looking at it. */
  readonly foresight: readonly Card[] | null
}

export function tableView(state: State, drafts: Drafts<Thamuta>): TableView {
  const { options, trickNumber, leader, trick, phase, news } = state
  const seats = state.seats.map(({ player, hand, pile }) => ({
    player,
    hand: hand.length,
    pile: pile.length,
    barred: state.barred.includes(player),
  }))
  const choosing = phase.name === 'won' && drafts[phase.player]?.choosing === true
  return { options, seats, trickNumber, leader, trick, phase, news, choosing }
}

export function coveredView(state: State, player: PlayerId, drafts: Drafts<Thamuta>): CoveredView {
  const when = state.phase.name === 'between' && promptFor(state, player) ? 'now' : 'later'
  return {
    player,
    table: tableView(state, drafts),
    plan: (drafts[player] ?? BLANK_DRAFT).plan,
    maySwitch: objectionToPlan(state, player, 'switch') ? null : when,
    mayLook: objectionToPlan(state, player, 'look') ? null : when,
  }
}

export function handView(state: State, player: PlayerId, drafts: Drafts<Thamuta>): HandView {
  const { trick, phase } = state
  const seat = seatOf(state, player)
  const hand = sorted(seat.hand)
  const hasTurn = isTurnOf(state, player)
  const isLooking = phase.name === 'between' && phase.looking.includes(player)
  return {
    ...coveredView(state, player, drafts),
    hand,
    ...(hasTurn ? choicesOf(trick, { ...seat, hand }) : { playable: [], mayFlip: false }),
    foresight: isLooking ? foresight(state, player) : null,
  }
}
