import type { Mind } from '../../contract'
import { best } from '../../lists'
import { valueOf } from '../cards'
import type { Thamuta } from '../types'
import { mildestMove } from './mildest'
import { reactionTo } from './reflexes'

export const mind: Mind<Thamuta> = {
  answer({ view }, _level, random) {
    const { phase } = view.table
    const afterMs = 700 + 600 * random()
    if (phase.name === 'won') return []
    if (phase.name === 'between' && phase.unready.length === 0) {
      return view.hand.length === 0 && phase.switched.length === 0
        ? [{ afterMs, move: { type: 'switch' } }]
        : []
    }
    if (view.playable.length === 0) return [{ afterMs, move: mildestMove(view) }]
    return [{ afterMs, move: { type: 'play', card: best(view.playable, valueOf) } }]
  },
  react: ({ view }, level, random) => reactionTo(view.table.trick, level, random),
  hint: () => null,
}
