import type { Race } from '../../../../games/contract'
import { itemAt } from '../../../../games/lists'
import type { Refusal, State, Verdict } from '../../../../games/thamuta/real-cards/types'
import { listPeople, say, type Sentence } from '../../../ui/sentence'
import type { PersonOf } from '../../screens'
import { refusal as dealtRefusal } from '../words'

export function refusal({ reason }: Refusal): string {
  return reason === 'not-now'
    ? 'That does not fit just now. Look at the TV.'
    : dealtRefusal({ reason })
}

function verdictLine(
  verdict: Verdict,
  race: Race,
  { options }: State,
  personOf: PersonOf,
): Sentence {
  const slammers = race.presses.map(({ player }) => personOf(player))
  if (verdict === 'accident') return say`Never mind that one. Play on.`
  if (verdict === 'thamuta') {
    const spares = options.endless === 'type' || options.endless === 'number'
    const takes = spares ? 'all but the winning card, whose player leads' : 'the cards and leads'
    return say`${itemAt(slammers, 0)} takes ${takes}.`
  }
  const who = slammers.length > 3 ? say`Everyone who slammed` : listPeople(slammers)
  const cost = options.falseSlam === 'card' ? 'discard the top of your pile, and ' : ''
  return say`False slam! ${who}: ${cost}no more slams in this trick.`
}

export function tableLine(view: State, personOf: PersonOf): Sentence {
  const { phase, seats } = view
  switch (phase.name) {
    case 'armed':
      if (phase.last) return verdictLine(phase.last.verdict, phase.last.race, view, personOf)
      return say`Play with your cards. When a flip makes ten of one type, slam!`
    case 'judging':
      return say`${personOf(itemAt(phase.race.presses, 0).player)} was first. Does one type add up to ten?`
    case 'counting': {
      const next = seats[phase.counts.length]
      if (!next) return say`Everyone is counted. Is it all right?`
      return say`How many cards does ${personOf(next.player)} hold, hand and pile together?`
    }
    case 'over':
      return say`The game is over. The most cards win.`
  }
}
