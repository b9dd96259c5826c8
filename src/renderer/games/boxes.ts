import { box as dalmuti } from './dalmuti/box'
import { box as machiavelli } from './machiavelli/box'
import type { Box } from './screens'
import { box as thamuta } from './thamuta/box'

export const boxes: readonly Box[] = [thamuta, dalmuti, machiavelli]

/** Also when asked with the id of its real-cards companion. */
export function boxOf(gameId: string): Box | undefined {
  return boxes.find(({ id, companion }) => gameId === id || gameId === companion)
}
