import { shuffled, type Random } from '../../chance'
import { rankOf } from '../cards'
import type { Knowledge, SeatKnowledge } from './knowledge'
import { add, held, tallyOf, type Tally } from './tally'

/** How much less likely a hand is for each card beyond what its player's play suggests. */
const DOUBT = 0.03
const SETTLING_SWEEPS = 30

interface Holder {
  readonly hand: Tally
  readonly facts: Pick<SeatKnowledge, 'floor' | 'limits'>
}

interface Slot {
  readonly holder: Holder
  rank: number
}

/** How well one more card of a rank would fit a hand that has `copies` of it. */
function fit({ facts: { floor, limits } }: Holder, rank: number, copies: number): number {
  if (rank < floor) return 0
  return copies < (limits?.[rank] ?? Infinity) ? 1 : DOUBT
}

/**
 * One way that the hidden cards could lie. Stirring swaps them at random, each swap as readily as
 * it fits what is known (the Metropolis rule), so likely deals come up more often than others.
 */
export class HiddenCards {
  /** In the order of play. */
  readonly hands: readonly Tally[]
  private readonly slots: readonly Slot[]

  constructor(
    { seats, unseen }: Knowledge,
    private readonly random: Random,
  ) {
    const holders = seats.map((facts) => ({ facts, hand: tallyOf(facts.known) }))
    const undealt = { facts: { floor: 1, limits: null }, hand: tallyOf([]) }
    const gaps = holders.flatMap((holder) =>
      Array<Holder>(holder.facts.size - holder.facts.known.length).fill(holder),
    )
    this.hands = holders.map(({ hand }) => hand)
    this.slots = shuffled(unseen, random).map((card, index) => ({
      holder: gaps[index] ?? undealt,
      rank: rankOf(card),
    }))
    for (const { holder, rank } of this.slots) add(holder.hand, rank, 1)
    for (let sweep = 0; sweep < SETTLING_SWEEPS; sweep++) this.stir()
  }

  stir(): void {
    for (const slot of this.slots) {
      const other = this.slots[Math.floor(this.random() * this.slots.length)]
      if (other && other.holder !== slot.holder && other.rank !== slot.rank) this.offer(slot, other)
    }
  }

  private offer(a: Slot, b: Slot): void {
    const fitOf = ({ holder }: Slot, rank: number, own: number): number =>
      fit(holder, rank, held(holder.hand, rank) - own)
    const now = fitOf(a, a.rank, 1) * fitOf(b, b.rank, 1)
    const swapped = fitOf(a, b.rank, 0) * fitOf(b, a.rank, 0)
    if (swapped < now && this.random() * now >= swapped) return
    const { rank } = a
    replace(a, b.rank)
    replace(b, rank)
  }
}

function replace(slot: Slot, rank: number): void {
  add(slot.holder.hand, slot.rank, -1)
  add(slot.holder.hand, rank, 1)
  slot.rank = rank
}
