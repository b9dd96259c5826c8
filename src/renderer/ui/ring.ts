/** From 0 at the left or top edge of the felt to 1 at the right or bottom. */
export type Spot = readonly [x: number, y: number]

const TOP: Spot = [0.5, 0]
const BOTTOM: Spot = [0.5, 1]
const LEFT: Spot = [0, 0.5]
const RIGHT: Spot = [1, 0.5]
const RIGHT_PAIR: Spot[] = [
  [1, 0.27],
  [1, 0.73],
]
const LEFT_PAIR: Spot[] = [
  [0, 0.73],
  [0, 0.27],
]
const TOP_PAIR: Spot[] = [
  [0.3, 0],
  [0.7, 0],
]
const BOTTOM_PAIR: Spot[] = [
  [0.7, 1],
  [0.3, 1],
]

const RINGS: readonly (readonly Spot[])[] = [
  [],
  [TOP],
  [TOP, BOTTOM],
  [TOP, [1, 0.73], [0, 0.73]],
  [TOP, RIGHT, BOTTOM, LEFT],
  [TOP, RIGHT, ...BOTTOM_PAIR, LEFT],
  [TOP, ...RIGHT_PAIR, BOTTOM, ...LEFT_PAIR],
  [TOP, ...RIGHT_PAIR, ...BOTTOM_PAIR, ...LEFT_PAIR],
  [...TOP_PAIR, ...RIGHT_PAIR, ...BOTTOM_PAIR, ...LEFT_PAIR],
]

/** Where seats sit, clockwise from the top. */
export function ringOf(seats: number): readonly Spot[] {
  return RINGS[seats] ?? []
}
