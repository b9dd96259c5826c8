// Parlour beside a bare Electron app whose windows have the same sizes. It reads /proc, so it runs
// only on Linux. Name a part to run that alone: npm run bench -- app frames
import type { Benchmark, Figure } from '../report'
import { prepareBench } from '../support/prepare'
import { frameFigures } from './frames'
import { handFigures } from './hands'
import { launchFigure } from './launch'

const PARTS: Readonly<Record<string, Benchmark>> = {
  launch: async () => [await launchFigure()],
  hands: handFigures,
  frames: frameFigures,
}

export default async function appBenchmark(): Promise<Figure[]> {
  const [only] = process.argv.slice(3)
  const parts = Object.entries(PARTS).filter(([name]) => only === undefined || name === only)
  if (parts.length === 0) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}`)
  await prepareBench()
  const figures: Figure[] = []
  for (const [name, measure] of parts) {
    console.error(`» Measuring ${name}`)
    figures.push(...(await measure()))
  }
  return figures
}
