import { accept, refuse, type Result } from '../result'
import { beyond, laidOn, type Card, type Table } from './cards'
import { flawOf } from './melds'
import type { Refusal } from './types'

/** Judges a finished table, and gives the cards that it takes from the hand. */
export function judgeLay(
  before: Table,
  hand: readonly Card[],
  after: Table,
): Result<Card[], Refusal> {
  const [taken] = laidOn(after, before)
  if (taken) return refuse({ reason: 'stays-on-table', card: taken })
  const laid = laidOn(before, after)
  const [borrowed] = beyond(laid, hand)
  if (borrowed) return refuse({ reason: 'not-in-hand', card: borrowed })
  for (const group of after) {
    const flaw = flawOf(group)
    if (flaw) return refuse({ reason: 'not-a-meld', group, flaw })
  }
  return laid.length > 0 ? accept(laid) : refuse({ reason: 'nothing-laid' })
}
