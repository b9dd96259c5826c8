import * as z from 'zod/mini'
import { REFEREE, type Notation } from '../contract'
import { itemAt, mapByKey, splitWords } from '../lists'
import { accept, refuse, type Result } from '../result'
import { bySeat, describeMisfit } from '../scenario'
import { winnersOf } from '../standings'
import { isCard, parseCard, sorted, type Card } from './cards'
import type { Move } from './moves'
import { outcomeOf } from './outcome'
import { openingState } from './rules/deal'
import { loneSlam } from './rules/slam'
import { playersOf, seatOf, type Seat } from './state'
import { cardsOf } from './trick'
import type { Thamuta } from './types'

const fieldsSchema = z.object({
  piles: z._default(z.record(z.string(), z.string()), {}),
  /** Everyone has had their first look, so the first trick begins by itself. */
  looked: z._default(z.boolean(), false),
})

function parseCards(written: string): Result<Card[], string> {
  const words = splitWords(written)
  const unknown = words.find((word) => !parseCard(word))
  if (unknown === undefined) return accept(words.map(parseCard).filter(isCard))
  return refuse(`unknown card "${unknown}" (write a type from FWLSMK and a value: F5, W2:blind)`)
}

function parsePlayersMove(verb: string, cards: readonly Card[]): Move | null {
  const [card, ...others] = cards
  if (!card) return verb === 'switch' || verb === 'flip' ? { type: verb } : null
  if (verb === 'arrange') return { type: verb, cards }
  return (verb === 'play' || verb === 'keep') && others.length === 0 ? { type: verb, card } : null
}

export const notation: Notation<Thamuta> = {
  position({ players, options, hands, fields }) {
    const parsed = fieldsSchema.safeParse(fields)
    if (!parsed.success) return refuse(describeMisfit(parsed.error))
    const piles = bySeat('piles', parsed.data.piles, players.length)
    if (!piles.ok) return piles

    const seats: Seat[] = []
    for (const [index, player] of players.entries()) {
      const hand = parseCards(itemAt(hands, index))
      if (!hand.ok) return hand
      const pile = parseCards(itemAt(piles.value, index))
      if (!pile.ok) return pile
      seats.push({ player, hand: hand.value, pile: pile.value, slams: [] })
    }
    const unready = parsed.data.looked ? [] : players
    return accept(openingState(seats, itemAt(players, 0), options, unready))
  },

  move(_state, player, verb, written) {
    if (verb === 'slam' && written === '') return { by: REFEREE, move: loneSlam(player) }
    const cards = parseCards(written)
    const move = cards.ok ? parsePlayersMove(verb, cards.value) : null
    return move && { by: player, move }
  },

  wait: { type: 'wait' },

  outcome(state) {
    const players = playersOf(state)
    return {
      turn: state.phase.name === 'turn' ? state.phase.player : null,
      hands: mapByKey(players, (player) => sorted(seatOf(state, player).hand).join(' ')),
      piles: mapByKey(players, (player) => seatOf(state, player).pile.join(' ')),
      trick: cardsOf(state.trick).join(' '),
      winners: winnersOf(outcomeOf(state)?.standings ?? []).join(' '),
    }
  },
}
