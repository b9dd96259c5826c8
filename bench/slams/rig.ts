import { expect, type Page } from '@playwright/test'
import { createInterface } from 'node:readline'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import type { Spawned } from '../../e2e/support/spawned'
import { VirtualUsb, type VirtualBuzzSet } from '../../e2e/support/virtual-usb'
import { itemAt } from '../../src/games/lists'
import { withApp, type AppOptions } from '../support/apps'
import { hrtimeMs, watchNextFrame } from '../support/timing'

export const GAP_MS = 15

export interface Timings {
  /** Between the two reports, as they were sent. */
  readonly gapMs: number
  /** Between their stamps. */
  readonly stampedGapMs: number
  /** From each report to its stamp. */
  readonly stampMs: readonly number[]
  /** From the first report to the end of the TV's first frame after its page changed. */
  readonly frameMs: number
}

/** An app with two virtual Buzz! sets, and a probe that says when it stamps their reports. */
export class Rig {
  private stamps: number[] = []

  constructor(
    readonly app: Spawned,
    readonly usb: VirtualUsb,
    readonly sets: readonly [VirtualBuzzSet, VirtualBuzzSet],
  ) {
    createInterface(app.child.stdout).on('line', (line) => {
      if (line.startsWith('stamp ')) this.stamps.push(Number(line.slice('stamp '.length)))
    })
  }

  /** Handset 1 of one set, then of the other. Both stay held until `release`. */
  async race(tv: Page, first: VirtualBuzzSet, second: VirtualBuzzSet): Promise<Timings> {
    const frame = await watchNextFrame(tv, { attributeFilter: ['class'] })
    // A quick player's reaction, which also falls anywhere within a frame.
    await setTimeout(200 + 50 * Math.random())
    this.stamps = []
    const firstAt = await first.hold([1])
    await setTimeout(Math.max(0, firstAt + GAP_MS - hrtimeMs()))
    const secondAt = await second.hold([1])
    const paintedAt = (await frame.evaluate(({ at }) => at)) - Date.now() + hrtimeMs()
    await frame.dispose()
    await this.untilStamped(2)
    const [firstStamp, secondStamp] = [itemAt(this.stamps, 0), itemAt(this.stamps, 1)]
    return {
      gapMs: secondAt - firstAt,
      stampedGapMs: secondStamp - firstStamp,
      stampMs: [firstStamp - firstAt, secondStamp - secondAt],
      frameMs: paintedAt - firstAt,
    }
  }

  async release(): Promise<void> {
    this.stamps = []
    for (const set of this.sets) await set.release()
    await this.untilStamped(this.sets.length)
  }

  private untilStamped(count: number): Promise<void> {
    return expect.poll(() => this.stamps.length, { intervals: [5] }).toBeGreaterThanOrEqual(count)
  }
}

export async function withRig<Result>(
  options: AppOptions,
  use: (rig: Rig) => Promise<Result>,
): Promise<Result> {
  const usb = await VirtualUsb.start()
  const probe = fileURLToPath(new URL('probe.cjs', import.meta.url))
  const env = { ...options.env, ...usb.env, NODE_OPTIONS: `--require ${JSON.stringify(probe)}` }
  try {
    const sets = [await usb.plugBuzz(), await usb.plugBuzz()] as const
    return await withApp({ ...options, env }, async (app) => {
      const rig = new Rig(app, usb, sets)
      await Promise.all(sets.map(({ woken }) => woken))
      return use(rig)
    })
  } finally {
    await usb.stop()
  }
}

/** Runs races, each set going first in turn, until this many were sent at least `GAP_MS` apart. */
export async function collectRaces<Run extends Timings>(
  { sets }: Rig,
  count: number,
  run: (first: VirtualBuzzSet, second: VirtualBuzzSet) => Promise<Run>,
): Promise<Run[]> {
  const runs: Run[] = []
  while (runs.length < count) {
    const first = runs.length % 2
    const result = await run(itemAt(sets, first), itemAt(sets, 1 - first))
    if (result.gapMs >= GAP_MS) runs.push(result)
  }
  return runs
}
