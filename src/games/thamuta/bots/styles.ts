import type { Random } from '../../chance'
import type { BotLevel, Sight } from '../../contract'
import { itemAt } from '../../lists'
import type { Move } from '../moves'
import { seatOf } from '../state'
import type { Thamuta } from '../types'
import { bestTurn, isPileStronger } from './foresee'
import { habitualTurn, movesAmong } from './habits'

/** How one level plays its cards. */
interface Style {
  turn(sight: Sight<Thamuta>, random: Random): Move
  switches(sight: Sight<Thamuta>, random: Random): boolean
  /** Whether it bothers to pick the card to keep, and to use a SEER. */
  readonly tidy: boolean
}

export const STYLES: Readonly<Record<BotLevel, Style>> = {
  easy: {
    turn({ view }, random) {
      const moves = movesAmong(view)
      return itemAt(moves, Math.floor(random() * moves.length))
    },
    switches: ({ view }, random) => view.hand.length === 0 && random() < 0.5,
    tidy: false,
  },
  steady: {
    turn: ({ player, view }) =>
      habitualTurn(view.table.trick, player, view, view.table.seats.length),
    switches: ({ player, view }) => seatOf(view.table, player).pile > 2 * view.hand.length,
    tidy: true,
  },
  sharp: { turn: bestTurn, switches: isPileStronger, tidy: true },
}
