import type { PlayerId } from '../../../games/contract'
import { seatOf } from '../../../games/thamuta/state'
import { spellOn } from '../../../games/thamuta/trick'
import type { TableView } from '../../../games/thamuta/views'

/** Whether the whole room can tell that this player, on their turn, has to flip. */
export function mustFlip(table: TableView, player: PlayerId): boolean {
  const { hand, pile } = seatOf(table, player)
  return pile > 0 && (hand === 0 || spellOn(table.trick, player)?.mark === 'blind')
}
