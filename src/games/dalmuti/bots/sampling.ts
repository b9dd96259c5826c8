import type { Random } from '../../chance'
import type { Sight } from '../../contract'
import { itemAt } from '../../lists'
import type { Dalmuti } from '../types'
import { HiddenCards } from './hidden-cards'
import { knowledgeOf } from './knowledge'
import { emptySeat, moveCard, type Seat } from './playout'
import { carefulPlay, plainPlay } from './policies'
import { bestRank, worstRank } from './tally'

/** The Peon pays their best cards, and gets the Dalmuti's worst. */
export function imagineTax(dalmuti: Seat, peon: Seat, count: number): void {
  const due = Math.min(count, peon.size)
  for (let card = 0; card < due; card++) moveCard(bestRank(peon.hand), peon, dalmuti)
  for (let card = 0; card < due; card++) moveCard(worstRank(dalmuti.hand), dalmuti, peon)
}

/**
 * Gives a function that deals hidden hands to fit what a seat has seen, in the order of play.
 * It deals into the same seats every time. The others are imagined to play plainly until one of
 * them shows otherwise.
 */
export function handSampler(sight: Sight<Dalmuti>, random: Random): () => readonly Seat[] {
  const { view, player } = sight
  const knowledge = knowledgeOf(sight)
  const hidden = new HiddenCards(knowledge, random)
  const plans = knowledge.seats.map(({ size, played }, index) => ({
    size,
    played,
    hand: itemAt(hidden.hands, index),
    seat: emptySeat(knowledge.plain && view.order[index] !== player ? plainPlay : carefulPlay),
  }))
  const seats = plans.map(({ seat }) => seat)
  const othersLevies = view.levies
    .filter(({ dalmuti, peon }) => dalmuti !== player && peon !== player)
    .map((levy) => ({
      count: levy.count,
      awaitingReturn: !levy.answered && view.options.tax === 'in-turn',
      dalmuti: itemAt(plans, view.order.indexOf(levy.dalmuti)),
      peon: itemAt(plans, view.order.indexOf(levy.peon)),
    }))

  return () => {
    hidden.stir()
    for (const { seat, hand, size } of plans) {
      seat.hand.set(hand)
      seat.size = size
    }
    for (const { dalmuti, peon, count, awaitingReturn } of othersLevies) {
      for (let card = 0; awaitingReturn && card < count; card++) {
        moveCard(worstRank(dalmuti.seat.hand), dalmuti.seat, peon.seat)
      }
      // The more a Dalmuti has played, the less likely it is that they still hold the tax.
      const stillHeld = dalmuti.size / (dalmuti.size + dalmuti.played)
      if (random() < stillHeld) imagineTax(dalmuti.seat, peon.seat, count)
    }
    return seats
  }
}
