import { itemAt, sum } from '../../lists'
import { HIGH_ACE, LOW_ACE } from '../cards'
import { Lane } from './lane'
import type { Supply } from './problem'
import { setChoicesAt, type SetChoice } from './sets'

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
  private readonly setChoices: readonly SetChoice[][]
  private readonly lanes: readonly Lane[]
  private readonly plan: Plan
  /** By height: for each state that has failed, the most slack that it failed with. */
  private readonly failures = HEIGHTS.map(() => new Map<number, number>())

  constructor(supply: Supply) {
    this.setChoices = HEIGHTS.map((height) => setChoicesAt(supply, height))
    this.lanes = supply.suits.map((cards, suit) => {
      const mostTaken = (choices: readonly SetChoice[]): number =>
        choices.reduce((most, { takes }) => Math.max(most, takes[suit] ?? 0), 0)
      return new Lane(cards, this.setChoices.map(mostTaken))
    })
    this.plan = { sets: [], toRuns: this.lanes.map(() => []) }
  }

  /** The plan that leaves the fewest cards in hand, unless that is more than `mostLeft`. */
  best(mostLeft: number): Plan | null {
    const floor = sum(this.lanes.map((lane) => lane.floor(LOW_ACE, 0)))
    for (let slack = 0; floor + slack <= mostLeft; slack++) {
      if (this.climb(LOW_ACE, 0, slack)) return this.plan
    }
    return null
  }

  private climb(height: number, states: number, slack: number): boolean {
    if (height > HIGH_ACE) return true
    const failures = itemAt(this.failures, height)
    if (slack <= (failures.get(states) ?? -1)) return false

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
