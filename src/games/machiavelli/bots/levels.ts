import { best } from '../../lists'
import { bestPlay, solve, type Play } from '../solver/solve'
import { breaking, tidyPlay } from '../solver/tidy'
import type { HandView } from '../types'

/** With no more cards than this that fit nowhere, going out is near. */
const NEARLY_OUT = 4

/** Lays melds from the hand and adds to those on the table, and takes nothing apart. */
export function easyPlay({ table, hand }: HandView): Play {
  return solve(breaking([], table, hand))
}

/** Takes one meld apart, if that lays more. */
export function steadyPlay(view: HandView): Play {
  const { table, hand } = view
  const plays = table.map((meld) => solve(breaking([meld], table, hand)))
  return best([easyPlay(view), ...plays], ({ laid }) => laid)
}

/**
 * A card on the table serves everyone, and a card in hand serves only its holder. So when going out
 * is near, it pays to draw and keep the rest for one last lay. It does not when cards in hand are
 * about to count: in Guadalupe, or as the stock runs out.
 */
function holdsBack({ table, hand, stock, players, options }: HandView): boolean {
  if (options.variant === 'guadalupe' || stock < players.length) return false
  const stuck = hand.length - bestPlay(table, hand).laid
  return stuck > 0 && stuck <= NEARLY_OUT
}

export function sharpPlay(view: HandView): Play {
  const { table, hand } = view
  return holdsBack(view) ? { laid: 0, table } : tidyPlay(table, hand)
}
