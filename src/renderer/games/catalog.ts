import { screens as dalmuti } from './dalmuti'
import { realCardScreens as realDalmuti } from './dalmuti/real-cards'
import { screens as machiavelli } from './machiavelli'
import { realCardScreens as realMachiavelli } from './machiavelli/real-cards'
import type { AnyRealCardScreens, AnyScreens } from './screens'
import { screens as thamuta } from './thamuta'
import { realCardScreens as realThamuta } from './thamuta/real-cards'

export const gameScreens: readonly AnyScreens[] = [thamuta, dalmuti, machiavelli]

export const realCardScreens: readonly AnyRealCardScreens[] = [
  realThamuta,
  realDalmuti,
  realMachiavelli,
]
