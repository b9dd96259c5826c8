import type { ElectronApplication, Page } from '@playwright/test'
import { setTimeout as after } from 'node:timers/promises'

const PATIENCE_MS = 3000

function answers(question: Promise<unknown>) {
  return Promise.race([question.then(() => true), after(PATIENCE_MS, false)]).catch(() => false)
}

async function describe(page: Page) {
  const name = page.url().split('/').at(-1)
  if (!(await answers(page.evaluate(() => true)))) return `${name} is silent`
  const draws = await answers(page.evaluate(() => new Promise(requestAnimationFrame)))
  return `${name} ${draws ? 'draws' : 'answers, but draws no frame'}`
}

/** A test's timeout says only where it waited. This says which of the app's processes had stopped. */
export async function describeStuck(app: ElectronApplication) {
  const main = (await answers(app.evaluate(() => true))) ? 'answers' : 'is silent'
  const windows = await Promise.all(app.windows().map(describe))
  return [`The main process ${main}`, ...windows].join('; ')
}
