import type { Revolution } from '../../../../games/dalmuti/court'
import { motionMs, placeOf } from '../../../ui/motion'
import { playSound } from '../../../ui/sound'

const SHAKE = [0, -1, 1, -0.7, 0.7, -0.3, 0].map((degrees) => `rotate(${degrees}deg)`)
const TURN_OVER = [
  'perspective(120rem) rotateX(0deg) scale(1)',
  'perspective(120rem) rotateX(180deg) scale(0.8)',
  'perspective(120rem) rotateX(360deg) scale(1)',
]

/** A revolution shakes the table, and a greater one turns it over. */
export function stageRevolution(revolution: Revolution): void {
  const greater = revolution === 'greater'
  playSound('revolution')
  placeOf(null)?.animate(
    { transform: greater ? TURN_OVER : SHAKE },
    { duration: motionMs(greater ? 1600 : 700), easing: 'ease-in-out' },
  )
}
