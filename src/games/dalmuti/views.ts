import type { Drafts, PlayerId } from '../contract'
import { mapByKey } from '../lists'
import type { Card } from './cards'
import { isTaxed, type Court } from './court'
import { turnToPass } from './drafts'
import { awaited } from './prompts'
import type { Order, TaxPair } from './ranks'
import { handOf, type Phase, type Revolt, type State } from './state'
import type { Dalmuti } from './types'

interface LevyView extends TaxPair {
  /** The Dalmuti has chosen what to return. */
  readonly answered: boolean
}

/** What the whole room knows of the deal in hand. */
export interface Scene {
  readonly options: Court['options']
  readonly phase: Phase
  readonly order: Order
  readonly cardsLeft: Readonly<Record<PlayerId, number>>
  readonly finished: Order
  /** Whether this deal is taxed, unless somebody revolts. */
  readonly taxed: boolean
  readonly revolt: Revolt | null
  readonly levies: readonly LevyView[]
  readonly swap: { readonly merchant: PlayerId; readonly partner: PlayerId } | null
}

export type TableView = Scene & Court

export interface CoveredView extends Scene {
  readonly player: PlayerId
  /** Play is waiting for this player. */
  readonly due: boolean
  /** A trick is under way and this player is still in the deal. */
  readonly mayPass: boolean
  readonly passQueued: boolean
}

/** The cards that have changed hands between a player and one other, by tax or exchange. */
export interface Trade {
  readonly partner: PlayerId
  readonly gave: readonly Card[]
  readonly got: readonly Card[]
}

export interface HandView extends CoveredView {
  readonly cards: readonly Card[]
  readonly trade: Trade | null
  readonly autoPass: boolean
}

function scene({ court, deal, phase }: State): Scene {
  return {
    options: court.options,
    phase,
    order: court.order,
    cardsLeft: mapByKey(court.order, (player) => handOf(deal, player).length),
    finished: deal.finished,
    taxed: isTaxed(court),
    revolt: deal.revolt,
    levies: deal.levies.map(({ dalmuti, peon, paid, returned }) => ({
      dalmuti,
      peon,
      count: paid.length,
      answered: returned !== null,
    })),
    swap: deal.swap && { merchant: deal.swap.merchant, partner: deal.swap.partner },
  }
}

export function tableView(state: State): TableView {
  return { ...scene(state), satAs: state.court.satAs, history: state.court.history }
}

export function coveredView(state: State, player: PlayerId, drafts: Drafts<Dalmuti>): CoveredView {
  return {
    ...scene(state),
    player,
    due: awaited(state).includes(player),
    mayPass: turnToPass(state, player) !== null,
    passQueued: Boolean(drafts[player]?.passOn),
  }
}

function tradeOf({ court, deal: { levies, swap }, phase }: State, player: PlayerId): Trade | null {
  if (swap?.merchant === player) {
    return { partner: swap.partner, gave: [swap.given], got: [swap.taken] }
  }
  if (swap?.partner === player) {
    return { partner: swap.merchant, gave: [swap.taken], got: [swap.given] }
  }
  const levy = levies.find(({ dalmuti, peon }) => dalmuti === player || peon === player)
  const nothingMoved = phase.name === 'tax' && court.options.tax === 'blind'
  if (!levy || nothingMoved) return null
  const returned = levy.returned ?? []
  return levy.dalmuti === player
    ? { partner: levy.peon, gave: returned, got: levy.paid }
    : { partner: levy.dalmuti, gave: levy.paid, got: returned }
}

export function handView(state: State, player: PlayerId, drafts: Drafts<Dalmuti>): HandView {
  return {
    ...coveredView(state, player, drafts),
    cards: handOf(state.deal, player),
    trade: tradeOf(state, player),
    autoPass: drafts[player]?.autoPass ?? false,
  }
}
