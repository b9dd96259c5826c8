import { JESTER_RANK } from '../cards'
import type { Policy } from './policies'
import { add, countIn, PASS, rankIn, TALLY_SIZE, wildIn, type Packed, type Tally } from './tally'

/** One seat of an imagined deal. */
export interface Seat {
  readonly hand: Tally
  size: number
  policy: Policy
}

export interface Position {
  /** Seats count from 0 in the order of play. */
  readonly turn: number
  readonly top: Packed
  /** Who made the top play. */
  readonly owner: number
}

export const OPENING: Position = { turn: 0, top: PASS, owner: 0 }

export function emptySeat(policy: Policy): Seat {
  return { hand: new Uint8Array(TALLY_SIZE), size: 0, policy }
}

export function copySeat(from: Seat, to: Seat): void {
  to.hand.set(from.hand)
  to.size = from.size
  to.policy = from.policy
}

export function moveCard(rank: number, from: Seat, to: Seat): void {
  add(from.hand, rank, -1)
  add(to.hand, rank, 1)
  from.size--
  to.size++
}

/**
 * Plays on, using up the seats' cards, and gives the place in which `me` goes out. `first`, if
 * given, is made instead of the policy's choice on the first turn.
 */
export function playOut(
  seats: readonly Seat[],
  me: Seat,
  position: Position,
  first?: Packed,
): number {
  let { turn, top, owner } = position
  let forced = first
  let out = 0
  for (const { size } of seats) if (size === 0) out++

  for (; out < seats.length - 1; turn = turn + 1 === seats.length ? 0 : turn + 1) {
    // Back at its owner, in or out, a play has been passed by everyone.
    if (turn === owner) top = PASS
    const seat = seats[turn]
    if (!seat?.size) continue
    const play = forced ?? seat.policy(seat.hand, top)
    forced = undefined
    if (play === PASS) continue
    add(seat.hand, rankIn(play), wildIn(play) - countIn(play))
    add(seat.hand, JESTER_RANK, -wildIn(play))
    seat.size -= countIn(play)
    top = play
    owner = turn
    if (seat.size > 0) continue
    if (seat === me) break
    out++
  }
  return out + 1
}
