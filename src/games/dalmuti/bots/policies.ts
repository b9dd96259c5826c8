import { JESTER_RANK } from '../cards'
import { bestRank, countIn, held, pack, PASS, rankIn, worstRank } from './tally'
import type { Packed, Tally } from './tally'

/** A rule of thumb that picks a play from a hand and the play to beat, and nothing else. */
export type Policy = (hand: Tally, top: Packed) => Packed

/**
 * Leads every card of its worst rank, Jesters last. Answers with the worst rank that beats the
 * trick, using Jesters only when there is no answer without.
 */
export const plainPlay: Policy = (hand, top) => {
  if (top === PASS) {
    const rank = worstRank(hand)
    return pack(rank, held(hand, rank), 0)
  }
  const count = countIn(top)
  for (let rank = rankIn(top) - 1; rank > 0; rank--) {
    if (held(hand, rank) >= count) return pack(rank, count, 0)
  }
  const jesters = held(hand, JESTER_RANK)
  for (let rank = rankIn(top) - 1; rank > 0 && jesters > 0; rank--) {
    const plain = held(hand, rank)
    if (plain > 0 && plain + jesters >= count) return pack(rank, count, count - plain)
  }
  return PASS
}

/** How many plays a hand needs at the least; Jesters ride along with any of them. */
function groupsIn(hand: Tally): number {
  let groups = 0
  for (let rank = 1; rank < JESTER_RANK; rank++) if (held(hand, rank) > 0) groups++
  return groups
}

/** Whether a set is so low or so large that it usually wins its trick. */
export function usuallyWins(rank: number, count: number): boolean {
  return rank <= 2 * count
}

function carefulLead(hand: Tally): Packed {
  const groups = groupsIn(hand)
  if (groups === 1 || groups === 2) {
    const rank = bestRank(hand)
    const jesters = held(hand, JESTER_RANK)
    const count = held(hand, rank) + jesters
    if (groups === 1 || usuallyWins(rank, count)) return pack(rank, count, jesters)
  }
  return plainPlay(hand, PASS)
}

/** Keeps sets whole, spends Jesters to finish them, and plans its last two plays. */
export const carefulPlay: Policy = (hand, top) => {
  if (top === PASS) return carefulLead(hand)
  const count = countIn(top)
  const jesters = held(hand, JESTER_RANK)
  let withJesters = PASS
  let splitting = PASS
  for (let rank = rankIn(top) - 1; rank > 0; rank--) {
    const plain = held(hand, rank)
    if (plain === 0) continue
    if (plain === count) return pack(rank, count, 0)
    if (plain < count && plain + jesters >= count) withJesters ||= pack(rank, count, count - plain)
    if (plain > count && usuallyWins(rank, count)) splitting ||= pack(rank, count, 0)
  }
  return withJesters || splitting
}
