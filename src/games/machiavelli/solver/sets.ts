import { itemAt } from '../../lists'
import { COPIES, LOW_ACE, RANKS, SUITS, suitOf, type Group, type Suit } from '../cards'
import type { Supply } from './problem'

/** One way to put cards of a rank into sets. */
export interface SetChoice {
  /** The suits of each new set. */
  readonly fresh: readonly (readonly Suit[])[]
  /** Kept sets of three that get their fourth card. */
  readonly completed: readonly Group[]
  /** How many cards of each suit that takes. */
  readonly takes: readonly number[]
}

const SHAPES = [SUITS, ...SUITS.map((absent) => SUITS.filter((suit) => suit !== absent))]

function choiceOf(fresh: SetChoice['fresh']): SetChoice {
  const takes = SUITS.map((suit) => fresh.filter((shape) => shape.includes(suit)).length)
  return { fresh, completed: [], takes }
}

const NO_SETS = choiceOf([])
const FRESH_CHOICES = [
  NO_SETS,
  ...SHAPES.map((shape) => choiceOf([shape])),
  ...SHAPES.flatMap((shape, index) => SHAPES.slice(index).map((other) => choiceOf([shape, other]))),
]

export function missingSuit(set: Group): Suit | undefined {
  return SUITS.find((suit) => !set.some((card) => suitOf(card) === suit))
}

function fits({ takes }: SetChoice, available: readonly number[]): boolean {
  return takes.every((count, suit) => count <= (available[suit] ?? 0))
}

const fittingByCounts = new Map<number, readonly SetChoice[]>()

/** Remembered, since there are only 81 ways to hold a rank. */
function freshChoices(available: readonly number[]): readonly SetChoice[] {
  const counts = available.reduce((packed, count) => packed * (COPIES + 1) + count, 0)
  const choices =
    fittingByCounts.get(counts) ?? FRESH_CHOICES.filter((choice) => fits(choice, available))
  fittingByCounts.set(counts, choices)
  return choices
}

export function mostTaken(choices: readonly SetChoice[], suit: number): number {
  return choices.reduce((most, { takes }) => Math.max(most, takes[suit] ?? 0), 0)
}

/** Sets of aces are made at the high ace, once it is known which aces went below a 2. */
export function setChoicesAt({ suits, keptSets }: Supply, height: number): readonly SetChoice[] {
  if (height === LOW_ACE) return [NO_SETS]
  const rank = height % RANKS.length
  const available = suits.map((suit) => suit.available[rank] ?? 0)
  let choices = freshChoices(available)
  for (const set of itemAt(keptSets, rank)) {
    const fourth = missingSuit(set)
    if (!fourth) continue
    const completing = choices.map(({ fresh, completed, takes }) => ({
      fresh,
      completed: [...completed, set],
      takes: takes.map((count, suit) => (SUITS[suit] === fourth ? count + 1 : count)),
    }))
    choices = [...choices, ...completing.filter((choice) => fits(choice, available))]
  }
  return choices
}
