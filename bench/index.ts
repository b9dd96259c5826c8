import { existsSync, readdirSync } from 'node:fs'
import { printFigures, type Benchmark } from './report'

const entryOf = (name: string): URL => new URL(`${name}/index.ts`, import.meta.url)
const names = readdirSync(new URL('.', import.meta.url)).filter((name) => existsSync(entryOf(name)))
const name = process.argv[2] ?? ''

if (names.includes(name)) {
  const benchmark = (await import(entryOf(name).href)) as { default: Benchmark }
  const figures = await benchmark.default()
  printFigures(figures)
  process.exitCode = figures.every(({ met }) => met) ? 0 : 1
} else {
  console.error(`usage: npm run bench -- NAME (one of ${names.join(', ')})`)
  process.exitCode = 1
}
