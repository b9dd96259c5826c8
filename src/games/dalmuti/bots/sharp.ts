import type { Random } from '../../chance'
import type { Sight } from '../../contract'
import { itemAt, without } from '../../lists'
import { rankOf, type Card } from '../cards'
import { taxPairs } from '../ranks'
import { legalPlays } from '../sets'
import { setToBeat, topPlay, type Trick } from '../trick'
import type { Dalmuti } from '../types'
import { copySeat, emptySeat, moveCard, OPENING, playOut, type Seat } from './playout'
import { carefulPlay } from './policies'
import { playBy, spareCards, taxToReturn } from './rules-of-thumb'
import { handSampler, imagineTax } from './sampling'
import { bestRank, packCards } from './tally'

/** Deals imagined in each round of a decision. After a round, the worse half of the choices go. */
const ROUNDS = [40, 60, 100, 100]
/** Only this many of a hand's worst ranks are tried as tax returns. */
const RANKS_TO_RETURN = 6

/** Tries the choices on the same imagined deals, and gives the one that goes out soonest. */
function bestChoice<Choice>(
  sight: Sight<Dalmuti>,
  random: Random,
  choices: readonly Choice[],
  placeAfter: (choice: Choice, seats: readonly Seat[], me: Seat) => number,
): Choice {
  if (choices.length === 1) return itemAt(choices, 0)
  const sample = handSampler(sight, random)
  const seats = sight.view.order.map(() => emptySeat(carefulPlay))
  const me = itemAt(seats, sight.view.order.indexOf(sight.player))
  let field = choices.map((choice) => ({ choice, places: 0 }))
  for (const samples of ROUNDS) {
    for (let count = 0; count < samples; count++) {
      const dealt = sample()
      for (const entry of field) {
        seats.forEach((seat, index) => copySeat(itemAt(dealt, index), seat))
        entry.places += placeAfter(entry.choice, seats, me)
      }
    }
    const survivors = Math.max(2, Math.ceil(field.length / 2))
    field = field.toSorted((a, b) => a.places - b.places).slice(0, survivors)
  }
  return itemAt(field, 0).choice
}

/** Ties go to the earlier choice, so the rule of thumb's comes first. */
function withFirst(first: Card[], choices: readonly Card[][]): Card[][] {
  return [first, ...choices.filter((cards) => cards.join() !== first.join())]
}

/** No cards is a pass. */
export function sharpPlay(sight: Sight<Dalmuti>, trick: Trick, random: Random): Card[] {
  const { cards: hand, order, player } = sight.view
  const top = topPlay(trick)
  const plays = legalPlays(hand, setToBeat(trick))
  const goingOut = plays.find((cards) => cards.length === hand.length)
  if (goingOut) return goingOut
  const position = {
    turn: order.indexOf(player),
    top: packCards(top?.cards ?? []),
    owner: order.indexOf(top?.player ?? player),
  }
  const choices = withFirst(playBy(carefulPlay, hand, trick), top ? [...plays, []] : plays).map(
    (cards) => ({ cards, packed: packCards(cards) }),
  )
  return bestChoice(sight, random, choices, ({ packed }, seats, me) =>
    playOut(seats, me, position, packed),
  ).cards
}

function possibleReturns(hand: readonly Card[], count: number): Card[][] {
  const ranks = [...new Set(hand)].slice(-RANKS_TO_RETURN)
  if (count === 1) return ranks.map((card) => [card])
  return ranks
    .flatMap((card, index) => ranks.slice(index).map((other) => [card, other]))
    .filter((pair) => without(hand, pair))
}

export function sharpReturn(sight: Sight<Dalmuti>, random: Random): Card[] {
  const { cards: hand, order, player, options } = sight.view
  const count = taxToReturn(sight.view)
  const unpaid = options.tax === 'blind' ? count : 0
  const choices = withFirst(spareCards(hand, count), possibleReturns(hand, count))
  return bestChoice(sight, random, choices, (cards, seats, me) => {
    const peon = itemAt(seats, -1 - order.indexOf(player))
    for (let paid = 0; paid < unpaid; paid++) moveCard(bestRank(peon.hand), peon, me)
    for (const card of cards) moveCard(rankOf(card), me, peon)
    return playOut(seats, me, OPENING)
  })
}

/** Whether a revolution would pay. It takes as long to work out with the Jesters as without. */
export function sharpRevolts(sight: Sight<Dalmuti>, random: Random): boolean {
  const { order, player, taxed } = sight.view
  const greater = player === order.at(-1)
  if (!taxed && !greater) return false
  const seatOf = (seats: readonly Seat[], id: string): Seat => itemAt(seats, order.indexOf(id))
  const pairs = taxed ? taxPairs(order) : []
  return bestChoice(sight, random, [false, true], (revolts, seats, me) => {
    if (revolts) return playOut(greater ? seats.toReversed() : seats, me, OPENING)
    for (const { dalmuti, peon, count } of pairs) {
      imagineTax(seatOf(seats, dalmuti), seatOf(seats, peon), count)
    }
    return playOut(seats, me, OPENING)
  })
}
