import loadHighs from 'highs'
import {
  CARDS,
  COPIES,
  HIGH_ACE,
  RANKS,
  SUITS,
  cardAt,
  type Card,
  type Group,
  type Table,
} from '../../src/games/machiavelli/cards'

const SETS: readonly Group[] = RANKS.flatMap((_, height) => {
  const four = SUITS.map((suit) => cardAt(height, suit))
  return [four, ...four.map((absent) => four.filter((card) => card !== absent))]
})

/** Any longer run can be cut into these. */
const RUNS: readonly Group[] = SUITS.flatMap((suit) =>
  [3, 4, 5].flatMap((length) =>
    Array.from({ length: HIGH_ACE + 2 - length }, (_, low) =>
      Array.from({ length }, (_, step) => cardAt(low + step, suit)),
    ),
  ),
)

/** Den Hertog and Hulshof's model: a variable for each possible meld, and one for each hand card. */
function writeProgram(table: Table, hand: readonly Card[]): string {
  const down = table.flat()
  const present = new Set([...down, ...hand])
  const melds = [...SETS, ...RUNS].filter((meld) => meld.every((card) => present.has(card)))
  const count = (cards: readonly Card[], card: Card): number =>
    cards.filter((other) => other === card).length
  const meldName = (meld: Group): string => `m${meld.join('')}`
  const held = [...new Set(hand)]

  const rows = CARDS.filter((card) => present.has(card)).map((card) => {
    const uses = melds.filter((meld) => meld.includes(card)).map((meld) => `+ ${meldName(meld)}`)
    return `${uses.join(' ')} ${hand.includes(card) ? `- y${card}` : ''} = ${count(down, card)}`
  })
  return [
    'Maximize',
    held.map((card) => `y${card}`).join(' + '),
    'Subject To',
    ...rows,
    'Bounds',
    ...melds.map((meld) => `0 <= ${meldName(meld)} <= ${COPIES}`),
    ...held.map((card) => `0 <= y${card} <= ${count(hand, card)}`),
    'General',
    ...melds.map(meldName),
    ...held.map((card) => `y${card}`),
    'End',
  ].join('\n')
}

/** Gives a function that writes a position's program. Calling what that returns runs HiGHS on it. */
export async function loadIntegerProgram(): Promise<
  (table: Table, hand: readonly Card[]) => () => number
> {
  const highs = await loadHighs()
  const options = { output_flag: false, mip_heuristic_run_feasibility_jump: false }
  return (table, hand) => {
    const program = writeProgram(table, hand)
    return () => Math.round(highs.solve(program, options).ObjectiveValue)
  }
}
