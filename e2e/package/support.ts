import { test as base, expect } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  mkdirSync,
  writeFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { loggedErrors, type Parlour } from '../support/parlour'
import { Spawned } from '../support/spawned'

export const { version } = JSON.parse(readFileSync('package.json', 'utf8'))

export function built(extension: string) {
  const name = readdirSync('dist').find((name) => name.endsWith(extension))
  return resolve('dist', name)
}

export function sh(program: string, ...args: string[]) {
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' })
}

interface Start {
  program?: string
  args?: string[]
  env?: Record<string, string>
  /** Sections of the settings file to start with. */
  settings?: object
  /** The id of a user, and of their group, to run it as. */
  user?: number
}

/** `start` runs the packaged app in `home`, outside the checkout. Any error in a page or the log fails the test. */
export const test = base.extend<{
  home: string
  start: (options?: Start) => Promise<Parlour>
}>({
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), 'parlour-home-'))
    chmodSync(home, 0o777)
    await use(home)
    rmSync(home, { recursive: true, force: true })
  },
  start: async ({ home }, use) => {
    const dataDir = join(home, 'data')
    const running: Spawned[] = []
    const parlours: Parlour[] = []
    await use(async ({ program = 'parlour', args = [], env, settings, user } = {}) => {
      if (settings) {
        mkdirSync(dataDir)
        writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ version: 1, ...settings }))
      }
      const spawned = new Spawned(program, args, dataDir, {
        cwd: home,
        env: { PATH: '/usr/bin:/bin', HOME: home, DISPLAY: process.env.DISPLAY, ...env },
        uid: user,
        gid: user,
      })
      running.push(spawned)
      const parlour = await spawned.asParlour()
      parlours.push(parlour)
      return parlour
    })
    for (const spawned of running) await spawned.stop()
    expect([...parlours.flatMap(({ errors }) => errors), ...loggedErrors(dataDir)]).toEqual([])
  },
})

export { expect }
