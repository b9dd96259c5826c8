import { best } from '../../lists'
import type { Card, Table } from '../cards'
import { solve, type Play } from '../solver/solve'
import { breaking } from '../solver/tidy'

/** Lays melds from the hand and adds to those on the table, and takes nothing apart. */
export function easyPlay(table: Table, hand: readonly Card[]): Play {
  return solve(breaking([], table, hand))
}

/** Takes one meld apart, if that lays more. */
export function steadyPlay(table: Table, hand: readonly Card[]): Play {
  const plays = table.map((meld) => solve(breaking([meld], table, hand)))
  return best([easyPlay(table, hand), ...plays], ({ laid }) => laid)
}
