import type { AnyGame } from './contract'
import { dalmuti } from './dalmuti'
import { machiavelli } from './machiavelli'
import { thamuta } from './thamuta'

export const games: readonly AnyGame[] = [thamuta, dalmuti, machiavelli]
