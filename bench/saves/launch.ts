import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface Running {
  readonly app: ElectronApplication
  readonly tv: Page
  stop(signal: NodeJS.Signals): Promise<void>
}

/** Resolves once the lobby is on the TV. */
export async function launch(dataDir: string, ...args: string[]): Promise<Running> {
  const app = await _electron.launch({ args: ['.', `--user-data-dir=${dataDir}`, ...args] })
  const child = app.process()
  const tv = await app.firstWindow()
  await tv.waitForFunction(() => document.querySelector('main') !== null)
  return {
    app,
    tv,
    stop: async (signal) => {
      const exited = once(child, 'exit')
      child.kill(signal)
      await exited
    },
  }
}

export async function withDataDir<Result>(
  use: (dataDir: string) => Promise<Result>,
): Promise<Result> {
  const dataDir = await mkdtemp(join(tmpdir(), 'parlour-saves-'))
  try {
    return await use(dataDir)
  } finally {
    await rm(dataDir, { recursive: true, force: true, maxRetries: 5 })
  }
}
