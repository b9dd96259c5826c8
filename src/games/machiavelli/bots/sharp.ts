import { laidOn, type Card } from '../cards'
import { bestPlay } from '../solver/solve'
import type { HandView } from '../types'

export function sharpCards({ table, hand }: HandView): Card[] {
  return laidOn(table, bestPlay(table, hand).table)
}
