import { drawSize, handSizeFor, timeOutSize } from '../../../../games/machiavelli/options'
import { isMeld, flawOf } from '../../../../games/machiavelli/melds'
import { leftOf } from '../../../../games/machiavelli/deal'
import type { Desk, Refusal, State } from '../../../../games/machiavelli/real-cards/types'
import type { Play } from '../../../../games/machiavelli/solver/solve'
import { say, type Sentence } from '../../../ui/sentence'
import { counted, numberWord } from '../../../ui/words'
import type { PersonOf } from '../../screens'
import { cardName } from '../names'
import { flawWords, groupName, noStockWords } from '../words'

export function refusalWords(refusal: Refusal): string {
  switch (refusal.reason) {
    case 'not-now':
      return 'That cannot be done right now. Look at the TV to see what comes next.'
    case 'not-your-turn':
      return 'Press your buzzer only at the end of your own turn.'
    case 'uncounted':
      return 'Count everybody’s cards first.'
    case 'two-went-out':
      return 'Only one player can have no cards. Count the others’ cards.'
    case 'too-many-cards':
      return 'That is more cards than the two decks have. Count again.'
    case 'third-copy':
      return `That would be a third ${cardName(refusal.card)}, and there are only two. Check the cards.`
    case 'no-stock':
      return noStockWords(refusal.largestHand)
  }
}

/** `best` is the best play, if it has been asked for. */
export function verdict({ table, hand }: Desk, best: Play | null): string {
  if (table.length + hand.length === 0) return 'Tap or type in the table, and a hand if you like.'
  for (const group of table) {
    const flaw = flawOf(group)
    if (!flaw) continue
    const more = table.filter((other) => !isMeld(other)).length - 1
    const others = more > 0 ? ` See ${counted(more, 'other group')} too.` : ''
    return `Not legal: ${groupName(group)} ${flawWords(flaw)}.${others}`
  }
  if (!best) return 'The table is legal.'
  if (best.laid === 0) return 'The table is legal, and this hand can lay nothing.'
  return `The best play lays ${counted(best.laid, 'card')}${best.laid === hand.length ? ' and goes out' : ''}.`
}

export function clockLine(
  { phase, options, players, dealer }: State,
  personOf: PersonOf,
): Sentence {
  switch (phase.name) {
    case 'dealing': {
      const cards = counted(handSizeFor(options, players.length), 'card')
      const first = personOf(leftOf(players, dealer))
      return say`${personOf(dealer)} deals ${cards} each, then presses the buzzer. ${first} plays first.`
    }
    case 'turn': {
      const who = personOf(phase.player)
      if (!phase.timedOut) return say`${who} lays or draws, then presses the buzzer.`
      const [usual, disturbed] = [drawSize(options.variant), timeOutSize(options, true)]
      const penalty = disturbed > usual ? ` (${numberWord(disturbed)} if it was disturbed)` : ''
      return say`Time is up! ${who} puts the table back, draws ${numberWord(usual)}${penalty}, then presses the buzzer.`
    }
    case 'counting':
      return players.every((player) => player in phase.cardsLeft)
        ? say`Everyone is counted. Press Score, or go round again to mend a count.`
        : say`Count the cards left in each hand.`
    case 'over':
      return say`The match is over.`
  }
}

/** Under the name in the middle of the felt. */
export function momentWords(phase: State['phase']): string {
  if (phase.name === 'turn') return phase.timedOut ? 'is out of time' : 'to play'
  return { dealing: 'deals', counting: 'has how many cards left?', over: 'Well played!' }[
    phase.name
  ]
}
