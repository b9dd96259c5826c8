import { isTaxed } from '../../../../games/dalmuti/court'
import type { Refusal, State } from '../../../../games/dalmuti/real-cards/types'
import { itemAt } from '../../../../games/lists'
import { say, type Sentence } from '../../../ui/sentence'
import { ordinalWord } from '../../../ui/words'
import type { PersonOf } from '../../screens'
import { PLAYER_COUNT, ranksLine } from '../words'

export function refusal({ reason }: Refusal): string {
  switch (reason) {
    case 'player-count':
      return PLAYER_COUNT
    case 'not-now':
      return 'You cannot do that just now. The TV says what comes next.'
    case 'already-placed':
      return 'That player has a place already. If it is wrong, press Undo.'
    case 'not-playing':
      return 'That player is not in this deal. They can join the next one.'
  }
}

export function line({ court, phase }: State, personOf: PersonOf): Sentence {
  const [first, dealer] = [personOf(itemAt(court.order, 0)), personOf(itemAt(court.order, -1))]
  switch (phase.name) {
    case 'cut':
      if (phase.placed.length === 0)
        return say`Cut a card each. Who has the lowest? Press your buzzer.`
      return say`Who has the ${ordinalWord(phase.placed.length + 1)} lowest card? Press your buzzer.`
    case 'dealing': {
      const start = say`${dealer} deals every card, starting with ${first}.`
      if (!isTaxed(court)) return start
      const tax =
        court.options.tax === 'blind' ? 'choose what to give back unseen' : 'give back as many'
      return say`${start} Dalmutis ${tax}.`
    }
    case 'play': {
      const last = phase.placed.at(-1)
      if (last === undefined) return say`${first} leads. Press your buzzer as you go out.`
      const place = ordinalWord(phase.placed.length)
      return say`${personOf(last)} is out ${place}. Press your buzzer as you go out.`
    }
    case 'ended':
      return ranksLine(court, personOf)
  }
}
