import type { AnyGame } from './contract'

export const games: readonly AnyGame[] = []
