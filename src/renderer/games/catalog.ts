import type { AnyRealCardScreens, AnyScreens } from './screens'
import { screens as thamuta } from './thamuta'

export const gameScreens: readonly AnyScreens[] = [thamuta]

export const realCardScreens: readonly AnyRealCardScreens[] = []
