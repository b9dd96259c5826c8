import { itemAt } from '../../lists'
import { RANKS, SUITS, cardAt, type Card, type Group, type Suit, type Table } from '../cards'
import { SHORTEST_MELD, sortGroup } from '../melds'
import { supplyOf, type KeptRun, type Problem, type Supply } from './problem'
import { missingSuit } from './sets'
import { Sweep, type Plan } from './sweep'

export interface Play {
  /** How many cards leave the hand. */
  readonly laid: number
  readonly table: Table
}

const size = (table: Table): number => table.reduce((cards, { length }) => cards + length, 0)

function startRun(runs: Card[][]): Card[] {
  const run: Card[] = []
  runs.push(run)
  return run
}

/** Deals out the cards as `advance` in open-runs.ts counted them. */
function buildRuns(suit: Suit, toRuns: readonly number[], kept: readonly KeptRun[]): Group[] {
  const runs: Card[][] = []
  const endingAt = toRuns.map((): Card[][] => [])
  let open: Card[][] = []

  toRuns.forEach((cards, height) => {
    open.sort((a, b) => a.length - b.length)
    for (const run of kept.filter(({ low }) => low === height)) {
      const joins = open.length > cards && itemAt(open, 0).length < SHORTEST_MELD
      const joined = (joins ? open.shift() : undefined) ?? startRun(runs)
      joined.push(...sortGroup(run.cards))
      itemAt(endingAt, run.high).push(joined)
    }
    open = open.slice(0, cards)
    while (open.length < cards) open.push(startRun(runs))
    for (const run of open) run.push(cardAt(height, suit))
    open.push(...itemAt(endingAt, height))
  })
  return runs
}

function buildTable({ suits, keptSets }: Supply, { sets, toRuns }: Plan): Group[] {
  const table = SUITS.flatMap((suit, index) =>
    buildRuns(suit, itemAt(toRuns, index), itemAt(suits, index).keptRuns),
  )
  sets.forEach(({ fresh }, height) => {
    for (const shape of fresh) table.push(shape.map((suit) => cardAt(height, suit)))
  })
  keptSets.forEach((kept, rank) => {
    const { completed } = itemAt(sets, rank || RANKS.length)
    for (const set of kept) {
      const fourth = completed.includes(set) && missingSuit(set)
      table.push(fourth ? [...set, cardAt(rank, fourth)] : set)
    }
  })
  return table
}

/** The play that lays the most cards. The table's own cards must be able to make melds. */
export function solve(problem: Problem): Play {
  const supply = supplyOf(problem)
  const plan = new Sweep(supply).best(problem.hand.length)
  if (!plan) throw new RangeError('The cards on the table make no melds')
  const table = buildTable(supply, plan)
  return { laid: size(table) - size(problem.kept) - problem.loose.length, table }
}

/** The most that a hand can lay on a legal table, rearranging it freely. */
export function bestPlay(table: Table, hand: readonly Card[]): Play {
  return solve({ kept: [], loose: table.flat(), hand })
}
