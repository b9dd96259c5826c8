import type { Random } from '../../chance'
import type { Sight } from '../../contract'
import { itemAt } from '../../lists'
import { rankOf } from '../cards'
import type { Dalmuti } from '../types'
import { knowledgeOf } from './knowledge'
import { emptySeat, moveCard, type Seat } from './playout'
import { carefulPlay, plainPlay } from './policies'
import { add, bestRank, tallyOf, worstRank } from './tally'

/** The others are imagined as a mix of plain and careful players. */
const CAREFUL_SHARE = 0.3

/** The Peon pays their best cards, and gets the Dalmuti's worst. */
export function imagineTax(dalmuti: Seat, peon: Seat, count: number): void {
  const due = Math.min(count, peon.size)
  for (let card = 0; card < due; card++) moveCard(bestRank(peon.hand), peon, dalmuti)
  for (let card = 0; card < due; card++) moveCard(worstRank(dalmuti.hand), dalmuti, peon)
}

/**
 * Gives a function that deals hidden hands to fit what a seat has seen, in the order of play.
 * It deals into the same seats every time.
 */
export function handSampler(sight: Sight<Dalmuti>, random: Random): () => readonly Seat[] {
  const { view, player } = sight
  const knowledge = knowledgeOf(sight)
  const pool = knowledge.unseen.map(rankOf)
  const plans = knowledge.seats.map((facts, index) => ({
    ...facts,
    tally: tallyOf(facts.known),
    mine: view.order[index] === player,
    seat: emptySeat(carefulPlay),
  }))
  const seats = plans.map(({ seat }) => seat)
  const choosiestFirst = plans.toSorted((a, b) => b.floor - a.floor)
  const othersLevies = view.levies
    .filter(({ dalmuti, peon }) => dalmuti !== player && peon !== player)
    .map((levy) => ({
      count: levy.count,
      awaitingReturn: !levy.answered && view.options.tax === 'in-turn',
      dalmuti: itemAt(plans, view.order.indexOf(levy.dalmuti)),
      peon: itemAt(plans, view.order.indexOf(levy.peon)),
    }))

  /** Moves a random undealt card, of at least this rank if there is one, to the dealt ones. */
  function draw(dealt: number, floor: number): number {
    const fits = (rank: number, index: number): boolean => index >= dealt && rank >= floor
    const lowest = floor > 1 && pool.some(fits) ? floor : 1
    let index: number
    do index = dealt + Math.floor(random() * (pool.length - dealt))
    while (itemAt(pool, index) < lowest)
    const rank = itemAt(pool, index)
    pool[index] = itemAt(pool, dealt)
    pool[dealt] = rank
    return rank
  }

  return () => {
    let dealt = 0
    for (const { seat, tally, known, size, floor, mine } of choosiestFirst) {
      seat.hand.set(tally)
      seat.size = size
      seat.policy = mine || random() < CAREFUL_SHARE ? carefulPlay : plainPlay
      for (let card = known.length; card < size; card++) add(seat.hand, draw(dealt++, floor), 1)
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
