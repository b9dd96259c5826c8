import type { Figure } from '../report'
import { prepareBench } from '../support/prepare'
import { measureKills } from './kills'
import { measureNights } from './nights'

export default async function benchSaves(): Promise<Figure[]> {
  await prepareBench()
  return [await measureKills(), ...(await measureNights())]
}
