import { readdirSync } from 'node:fs'
import { games } from '../../src/games/catalog'
import type { Benchmark, Figure } from '../report'

/** `npm run bench -- bots GAME` runs one game's matches alone. */
export default async function bots(): Promise<Figure[]> {
  const known = games
    .map(({ id }) => id)
    .filter((id) => readdirSync(import.meta.dirname).includes(`${id}.ts`))
  const only = process.argv[3]
  if (only !== undefined && !known.includes(only))
    throw new Error(`"${only}" is not one of ${known.join(', ')}`)
  const figures: Figure[] = []
  for (const id of only === undefined ? known : [only]) {
    const matches = (await import(`./${id}.ts`)) as { default: Benchmark }
    figures.push(...(await matches.default()))
  }
  return figures
}
