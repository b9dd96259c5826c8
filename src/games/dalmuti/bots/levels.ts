import { shuffled, type Random } from '../../chance'
import type { BotLevel, Sight } from '../../contract'
import { itemAt } from '../../lists'
import { holdsBothJesters, type Card } from '../cards'
import type { Move } from '../schemas'
import { legalPlays } from '../sets'
import { setToBeat, type Trick } from '../trick'
import type { Dalmuti } from '../types'
import { carefulPlay, plainPlay } from './policies'
import {
  exchangeMove,
  gainsByRevolution,
  playBy,
  playOrPass,
  spareCards,
  taxToReturn,
} from './rules-of-thumb'
import { sharpPlay, sharpReturn, sharpRevolts } from './sharp'

interface Style {
  revolts(sight: Sight<Dalmuti>, random: Random): boolean
  returns(sight: Sight<Dalmuti>, random: Random): Card[]
  plays(sight: Sight<Dalmuti>, trick: Trick, random: Random): Card[]
}

/** How often Easy plays whatever comes to hand. */
const WHIM = 0.15

const STYLES: Readonly<Record<BotLevel, Style>> = {
  easy: {
    revolts: () => true,
    returns: ({ view }) => view.cards.slice(-taxToReturn(view)),
    plays({ view }, trick, random) {
      const plays = legalPlays(view.cards, setToBeat(trick))
      if (plays.length > 0 && random() < WHIM) return itemAt(shuffled(plays, random), 0)
      return playBy(plainPlay, view.cards, trick)
    },
  },
  steady: {
    revolts: ({ view }) => gainsByRevolution(view),
    returns: ({ view }) => spareCards(view.cards, taxToReturn(view)),
    plays: ({ view }, trick) => playBy(carefulPlay, view.cards, trick),
  },
  sharp: { revolts: sharpRevolts, returns: sharpReturn, plays: sharpPlay },
}

/** Null when the seat has nothing to decide. */
export function decide(sight: Sight<Dalmuti>, level: BotLevel, random: Random): Move | null {
  const { view } = sight
  const { phase } = view
  if (!view.due) return null
  const style = STYLES[level]
  switch (phase.name) {
    case 'look': {
      // Weighed before the Jesters are counted, so that thinking time gives nothing away.
      const wanted = style.revolts(sight, random)
      return { type: wanted && holdsBothJesters(view.cards) ? 'revolt' : 'ready' }
    }
    case 'tax':
      return { type: 'give', cards: style.returns(sight, random) }
    case 'exchange':
      return exchangeMove(view)
    case 'play':
      return playOrPass(style.plays(sight, phase.trick, random))
    default:
      return null
  }
}
