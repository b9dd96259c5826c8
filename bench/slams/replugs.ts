import { expect } from '@playwright/test'
import { readdirSync, readlinkSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import type { Figure } from '../report'
import { withRig, type Rig } from './rig'

const REPLUGS = 50
/** Parlour looks for devices once a second, so several go in at a time. */
const AT_ONCE = 5
const CLOSING_MS = 1000

/** A virtual device is a pseudo-terminal. */
function openDevices({ app }: Rig): number {
  const folder = `/proc/${app.child.pid ?? 0}/fd`
  return readdirSync(folder).filter((fd) => {
    try {
      return readlinkSync(`${folder}/${fd}`).startsWith('/dev/pts/')
    } catch {
      return false
    }
  }).length
}

export function replugFigure(): Promise<Figure> {
  return withRig({}, async (rig) => {
    const { tv } = await rig.app.asParlour()
    const before = openDevices(rig)
    for (let replugs = 0; replugs < REPLUGS; replugs += AT_ONCE) {
      const sets = await Promise.all(Array.from({ length: AT_ONCE }, () => rig.usb.plugBuzz()))
      await Promise.all(sets.map(({ woken }) => woken))
      for (const set of sets) await set.unplug()
    }
    await expect(tv.getByRole('button', { name: 'Buzzers: 8 connected' })).toBeVisible()
    await setTimeout(CLOSING_MS)
    const after = openDevices(rig)
    return {
      name: `Devices held open after ${REPLUGS} replugs`,
      measured: String(after),
      baseline: `${before} before`,
      target: 'no more',
      met: before > 0 && after === before,
    }
  })
}
