import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** The rules' only source of luck. A cut or a random dealer is the top of a shuffle. */
export interface Chance {
  shuffle<Item extends string>(items: readonly Item[]): Item[]
}

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number

/** For bots, tests and benchmarks. Its seed is far too short for a real deal. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed)
  // Neighbouring seeds start alike until the generator has jumped.
  generator.jump()
  return () => uniformFloat64(generator)
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1))
    ;[result[last], result[other]] = [result[other] as Item, result[last] as Item]
  }
  return result
}

export function chanceFrom(random: Random): Chance {
  return { shuffle: (items) => shuffled(items, random) }
}

/** In a scenario, to shuffle is to sort by the written names. */
export const sortingChance: Chance = { shuffle: (items) => items.toSorted() }
