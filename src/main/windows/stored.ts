import type { RoomChoices } from '../../protocol/room'
import { fieldsOf, isWhole, type Schema } from '../settings/schema'
import type { Rectangle } from './room-plan'

export const SMALLEST_TABLE = { width: 320, height: 180 }

export const storedBounds: Schema<Rectangle | null> = {
  safeParse(stored) {
    if (stored === null) return { success: true, data: null }
    const { x, y, width, height } = fieldsOf(stored)
    const hasSize = isWhole(width, SMALLEST_TABLE.width) && isWhole(height, SMALLEST_TABLE.height)
    return hasSize && isWhole(x) && isWhole(y)
      ? { success: true, data: { x, y, width, height } }
      : { success: false }
  },
}

export const storedChoices: Schema<RoomChoices> = {
  safeParse(stored) {
    const { tvDisplay, tiled } = fieldsOf(stored)
    return (tvDisplay === null || typeof tvDisplay === 'number') && typeof tiled === 'boolean'
      ? { success: true, data: { tvDisplay, tiled } }
      : { success: false }
  },
}
