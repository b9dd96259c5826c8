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

/** Whether a set is so low or so large that it is hard to beat. */
export function isStrong(rank: number, count: number): boolean {
  return rank <= 3 * count
}

/** How many plays a hand needs at the least; Jesters ride along with any of them. */
function setsIn(hand: Tally): number {
  let sets = 0
  for (let rank = 1; rank < JESTER_RANK; rank++) if (held(hand, rank) > 0) sets++
  return sets
}

function weakSetsIn(hand: Tally): number {
  let sets = 0
  for (let rank = 1; rank < JESTER_RANK; rank++) {
    if (held(hand, rank) > 0 && !isStrong(rank, held(hand, rank))) sets++
  }
  return sets
}

/** With one weak set left, the strong ones can keep the lead until it goes out last. */
function carefulLead(hand: Tally): Packed {
  const sets = setsIn(hand)
  if (sets === 1 || sets === 2) {
    const rank = bestRank(hand)
    const jesters = held(hand, JESTER_RANK)
    const count = held(hand, rank) + jesters
    if (sets === 1 || isStrong(rank, count)) return pack(rank, count, jesters)
  }
  if (weakSetsIn(hand) <= 1) {
    for (let rank = JESTER_RANK - 1; rank > 0; rank--) {
      if (isStrong(rank, held(hand, rank))) return pack(rank, held(hand, rank), 0)
    }
  }
  return plainPlay(hand, PASS)
}

/** A hand with no more sets than this is near enough to going out to spend what it has saved. */
const FEW_SETS = 3
/** Until then, a Jester is spent only to be rid of this rank or worse. */
const WORTH_A_JESTER = 8

/** Keeps sets whole, and saves its strong sets and Jesters for the run home. */
export const carefulPlay: Policy = (hand, top) => {
  if (top === PASS) return carefulLead(hand)
  const count = countIn(top)
  const jesters = held(hand, JESTER_RANK)
  let withJesters = PASS
  let splitting = PASS
  for (let rank = rankIn(top) - 1; rank > 0; rank--) {
    const plain = held(hand, rank)
    if (plain === count) {
      if (!isStrong(rank, count) || weakSetsIn(hand) <= FEW_SETS) return pack(rank, count, 0)
    } else if (plain > count) {
      if (isStrong(rank, count)) splitting ||= pack(rank, count, 0)
    } else if (plain > 0 && plain + jesters >= count) {
      const worthIt = rank >= WORTH_A_JESTER || setsIn(hand) <= FEW_SETS
      if (worthIt) withJesters ||= pack(rank, count, count - plain)
    }
  }
  return withJesters || splitting
}
