import type { AnyGame } from './contract'
import { dalmuti } from './dalmuti'
import { dalmutiReal } from './dalmuti/real-cards'
import { machiavelli } from './machiavelli'
import { realMachiavelli } from './machiavelli/real-cards'
import { thamuta } from './thamuta'
import { thamutaReal } from './thamuta/real-cards'

export const games: readonly AnyGame[] = [
  thamuta,
  dalmuti,
  machiavelli,
  thamutaReal,
  dalmutiReal,
  realMachiavelli,
]
