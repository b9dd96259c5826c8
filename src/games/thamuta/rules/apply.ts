import type { Chance } from '../../chance'
import { REFEREE, type Actor } from '../../contract'
import { accept, refuse } from '../../result'
import type { Move } from '../moves'
import { outcomeOf } from '../outcome'
import { playersOf, type State } from '../state'
import type { Ruling } from '../types'
import { arrange, beginTrick, look, ready, switchCards } from './between'
import { keep } from './closing'
import { slam } from './slam'
import { endReveal, flip, play } from './turn'

export function apply(state: State, by: Actor, move: Move, chance: Chance): Ruling {
  if (state.phase.name === 'over') return refuse({ reason: 'game-over' })
  const isReferees = move.type === 'wait' || move.type === 'slam'
  const mayMove = isReferees ? by === REFEREE : playersOf(state).includes(by)
  if (!mayMove) return refuse({ reason: 'not-your-move' })

  const ruling = rule(state, by, move, chance)
  if (!ruling.ok) return ruling
  const finished = outcomeOf(ruling.value.state)
  return finished ? accept({ ...ruling.value, finished }) : ruling
}

function rule(state: State, by: Actor, move: Move, chance: Chance): Ruling {
  switch (move.type) {
    case 'ready':
      return ready(state, by)
    case 'switch':
      return switchCards(state, by, chance)
    case 'look':
      return look(state, by)
    case 'arrange':
      return arrange(state, by, move.cards)
    case 'play':
      return play(state, by, move.card)
    case 'flip':
      return flip(state, by)
    case 'keep':
      return keep(state, by, move.card)
    case 'slam':
      return slam(state, move.race, chance)
    case 'wait':
      return wait(state)
  }
}

function wait(state: State): Ruling {
  const { phase } = state
  switch (phase.name) {
    case 'between':
      return accept(beginTrick(state))
    case 'reveal':
      return accept(endReveal(state, phase.player))
    case 'won':
      return keep(state, phase.player, phase.card)
    default:
      return refuse({ reason: 'nothing-to-wait-for' })
  }
}
