import { itemAt } from '../lists'
import {
  HIGH_ACE,
  LOW_ACE,
  byRank,
  cardAt,
  heightOf,
  rankOf,
  suitOf,
  type Card,
  type Group,
  type Rank,
  type Table,
} from './cards'

export const SHORTEST_MELD = 3

/** Why a group is not a meld. */
export type Flaw =
  | { readonly kind: 'alone' }
  | { readonly kind: 'mixed' }
  | { readonly kind: 'twins'; readonly card: Card }
  | { readonly kind: 'short-set'; readonly rank: Rank }
  | { readonly kind: 'short-run'; readonly either: readonly Card[] }
  | { readonly kind: 'gap'; readonly missing: readonly Card[] }
  | { readonly kind: 'corner' }

const isOneRank = (group: Group): boolean => new Set(group.map(rankOf)).size === 1
export const isOneSuit = (group: Group): boolean => new Set(group.map(suitOf)).size === 1

/** The rising heights of cards of one suit, with an ace at whichever end it lies closer to. */
export function runHeights(group: Group): number[] {
  const heights = group.map(heightOf).sort((a, b) => a - b)
  const [first, second] = heights
  if (first !== LOW_ACE || second === undefined) return heights
  const goesHigh = second === LOW_ACE || HIGH_ACE - second < itemAt(heights, -1)
  return goesHigh ? [...heights.slice(1), HIGH_ACE] : heights
}

/** The group as it is shown: a run from low to high, anything else by rank and suit. */
export function sortGroup(group: Group): Card[] {
  if (!isOneSuit(group)) return group.toSorted(byRank)
  const suit = suitOf(itemAt(group, 0))
  return runHeights(group).map((height) => cardAt(height, suit))
}

function setFlaw(group: Group): Flaw | null {
  const twin = group.find((card, index) => group.indexOf(card) < index)
  if (twin) return { kind: 'twins', card: twin }
  return group.length < SHORTEST_MELD ? { kind: 'short-set', rank: rankOf(itemAt(group, 0)) } : null
}

function turnsCorner(heights: readonly number[]): boolean {
  const round = heights.map((height) => height % HIGH_ACE)
  const ends = round.filter((height) => !round.includes((height + 1) % HIGH_ACE))
  return ends.length === 1 && new Set(round).size === round.length
}

function runFlaw(group: Group): Flaw | null {
  const heights = runHeights(group)
  const ofSuit = (height: number): Card => cardAt(height, suitOf(itemAt(group, 0)))
  const twin = heights.find((height, index) => heights[index - 1] === height)
  if (twin !== undefined) return { kind: 'twins', card: ofSuit(twin) }

  const [low, high] = [itemAt(heights, 0), itemAt(heights, -1)]
  const span = Array.from({ length: high - low + 1 }, (_, step) => low + step)
  const gaps = span.filter((height) => !heights.includes(height))
  if (gaps.length > 0) {
    return turnsCorner(heights) ? { kind: 'corner' } : { kind: 'gap', missing: gaps.map(ofSuit) }
  }
  if (group.length >= SHORTEST_MELD) return null
  const ends = [low - 1, high + 1].filter((height) => height >= LOW_ACE && height <= HIGH_ACE)
  return { kind: 'short-run', either: ends.map(ofSuit) }
}

export function flawOf(group: Group): Flaw | null {
  if (group.length < 2) return { kind: 'alone' }
  if (isOneRank(group)) return setFlaw(group)
  return isOneSuit(group) ? runFlaw(group) : { kind: 'mixed' }
}

export const isMeld = (group: Group): boolean => flawOf(group) === null

/** The same for two tables that differ only in the order of their groups and cards. */
export function tableKey(table: Table): string {
  return table
    .map((group) => sortGroup(group).join(' '))
    .sort()
    .join(' | ')
}
