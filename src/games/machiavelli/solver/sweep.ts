import { itemAt, sum } from '../../lists'
import { HIGH_ACE, LOW_ACE } from '../cards'
import { Lane } from './lane'
import type { Supply } from './problem'
import { mostTaken, setChoicesAt, type SetChoice } from './sets'

/** Where the cards go. */
export interface Plan {
  /** By height. */
  readonly sets: SetChoice[]
  /** By suit, then height: how many cards go into runs. */
  readonly toRuns: readonly number[][]
}

const HEIGHTS = Array.from({ length: HIGH_ACE + 1 }, (_, height) => height)

/** The four lanes' states are packed into one integer. */
const LANE_BITS = 5
const LANE_MASK = 2 ** LANE_BITS - 1

/**
 * Goes up the heights and remembers only the open runs, after van Rijn, Takes and Vis, "The
 * Complexity of Rummikub Problems". It goes depth first instead of filling their table: each lane
 * knows a floor under the cards that it must leave in hand, and the search is given a slack over
 * the sum of the floors. The least slack with which it gets through gives the best play.
 */
export class Sweep {
  /** How many states have been searched. */
  visits = 0
  private readonly setChoices: readonly (readonly SetChoice[])[]
  private readonly lanes: readonly Lane[]
  private readonly plan: Plan
  /** By height: for each state that has failed, the most slack that it failed with. */
  private readonly failures = HEIGHTS.map(() => new Map<number, number>())

  /** After `patience` visits it gives up, as if there were no way through. */
  constructor(
    supply: Supply,
    private readonly patience = Infinity,
  ) {
    this.setChoices = HEIGHTS.map((height) => setChoicesAt(supply, height))
    this.lanes = supply.suits.map((cards, suit) => {
      const setsTake = this.setChoices.map((choices) => mostTaken(choices, suit))
      return new Lane(cards, setsTake)
    })
    this.plan = { sets: [], toRuns: this.lanes.map(() => []) }
  }

  /** The plan that leaves the fewest cards in hand, unless that is more than `mostLeft`. */
  best(mostLeft: number): Plan | null {
    for (let left = this.floor(); left <= mostLeft; left++) {
      if (this.canLeave(left)) return this.plan
    }
    return null
  }

  canLeave(mostLeft: number): boolean {
    const slack = mostLeft - this.floor()
    return slack >= 0 && this.climb(LOW_ACE, 0, slack)
  }

  private floor(): number {
    return sum(this.lanes.map((lane) => lane.floor(LOW_ACE, 0)))
  }

  private climb(height: number, states: number, slack: number): boolean {
    if (height > HIGH_ACE) return true
    const failures = itemAt(this.failures, height)
    if (this.visits >= this.patience || slack <= (failures.get(states) ?? -1)) return false
    this.visits++

    for (const sets of itemAt(this.setChoices, height)) {
      if (this.fillRuns(height, sets, 0, states, slack)) {
        this.plan.sets[height] = sets
        return true
      }
    }
    failures.set(states, slack)
    return false
  }

  /** Chooses for this suit and the later ones how many cards go into runs, then climbs on. */
  private fillRuns(
    height: number,
    sets: SetChoice,
    suit: number,
    states: number,
    slack: number,
  ): boolean {
    const lane = this.lanes[suit]
    if (!lane) return this.climb(height + 1, states, slack)
    const shift = suit * LANE_BITS
    const state = (states >> shift) & LANE_MASK
    const toSets = sets.takes[suit] ?? 0
    const allowed = lane.floor(height, state) + slack

    for (let toRuns = lane.available(height, state) - toSets; toRuns >= 0; toRuns--) {
      const slackLeft = allowed - lane.floorAfter(height, state, toRuns, toSets)
      if (slackLeft < 0) continue
      const moved = states + ((lane.next(height, state, toRuns) - state) << shift)
      if (this.fillRuns(height, sets, suit + 1, moved, slackLeft)) {
        itemAt(this.plan.toRuns, suit)[height] = toRuns
        return true
      }
    }
    return false
  }
}
