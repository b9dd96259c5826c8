import type { Page } from '@playwright/test'
import { expect, test, TILED, type Parlour } from './support/parlour'

const scenario = {
  game: 'thamuta',
  hands: { A: 'F3 W1', B: 'F5 L9', C: 'W2 S2' },
  piles: { A: 'K1 K7', B: 'K2 K8', C: 'M9 K3' },
}

const card = (page: Page, name: string) => page.getByRole('button', { name })

/** Starts keeping all that the main process tells this page, from its present statuses on. */
async function overhear(page: Page) {
  await page.evaluate(() => {
    window.heard = []
    window.parlour.listen((message) => window.heard.push(message))
  })
  return async () => {
    const text = await page.evaluate(() => JSON.stringify(window.heard))
    return [...new Set(text.match(/(?<=")[FWLSMK]\d(?=")/g))].sort()
  }
}

/** Xvfb shows Electron a single display, so the system's list is replaced by a laptop and a TV. */
async function setDisplays({ app }: Parlour, count: number) {
  await app.evaluate(({ screen }, count) => {
    const displays = [
      { x: 0, y: 0, width: 800, height: 600 },
      { x: 800, y: 0, width: 1120, height: 630 },
    ]
      .slice(0, count)
      .map((bounds, id) => ({ id, label: '', internal: id === 0, bounds, workArea: bounds }))
    screen.getPrimaryDisplay = () => displays[0]
    screen.getAllDisplays = () => displays
    screen.emit(count > 1 ? 'display-added' : 'display-removed')
  }, count)
}

test("the TV and the other hands never receive a seat's cards", async ({ launch }) => {
  const parlour = await launch({ scenario, pace: 10, settings: { room: TILED } })
  const [fox, owl, frog] = [
    await parlour.hand('Fox'),
    await parlour.hand('Owl'),
    await parlour.hand('Frog'),
  ]
  const heard = await Promise.all([parlour.tv, fox, owl, frog].map(overhear))
  for (const hand of [fox, owl, frog]) await card(hand, 'Ready').click()
  await expect(fox.getByRole('heading', { name: 'Your' })).toContainText(/turn|lead/)
  await card(fox, 'Flame 3').click()
  await expect(owl.getByRole('heading', { name: 'Your turn' })).toBeVisible()
  await card(owl, 'Flame 5').click()
  await expect(frog.getByRole('heading', { name: 'Your turn' })).toBeVisible()
  await card(frog, 'Flip').click()
  await expect(parlour.tv.getByText('Trick 2')).toBeVisible()

  const played = ['F3', 'F5', 'M9']
  const own = [[], ['W1'], ['L9'], ['S2', 'W2']]
  expect(await Promise.all(heard.map((cards) => cards()))).toEqual(
    own.map((cards) => [...played, ...cards].sort()),
  )
})

test('hands that share the laptop are covered, take turns to fill it, and follow the displays', async ({
  launch,
}) => {
  const parlour = await launch({ scenario: { ...scenario, moves: ['wait'] }, pace: 0.1 })
  const [fox, owl, frog] = [
    await parlour.hand('Fox'),
    await parlour.hand('Owl'),
    await parlour.hand('Frog'),
  ]
  const who = parlour.tv.getByRole('status', { name: 'Who may look' })
  await expect(who).toHaveText('Everyone but Fox, look away.')
  const heardByFrog = await overhear(frog)

  await setDisplays(parlour, 2)
  await expect(who).toHaveText('Pass the laptop to Fox.')
  await expect(fox.getByRole('img')).toHaveCount(0)
  await card(fox, 'Show my cards').click()
  await expect.poll(() => parlour.boundsOf(fox)).toEqual({ x: 0, y: 0, width: 800, height: 600 })
  await expect.poll(async () => (await parlour.boundsOf(parlour.tv)).x).toBe(800)

  await card(fox, 'Cover').click()
  await card(owl, 'Show my cards').click()
  await expect(card(owl, 'Leaf 9')).toBeVisible()
  await expect(card(fox, 'Flame 3')).toHaveCount(0)
  await card(fox, 'Show my cards').click()
  await expect(card(owl, 'Leaf 9')).toHaveCount(0)
  await card(fox, 'Flame 3').click()
  await expect(who).toHaveText('Pass the laptop to Owl.')
  await expect(card(fox, 'Wave 1')).toHaveCount(0)

  await card(owl, 'Show my cards').click()
  await card(owl, 'Flame 5').click()
  await card(frog, 'Flip').click()
  await expect(parlour.tv.getByRole('img', { name: 'Moon 9' })).toBeVisible()
  expect((await heardByFrog()).filter((card) => !['F3', 'F5', 'M9'].includes(card))).toEqual([])

  await setDisplays(parlour, 1)
  await expect.poll(async () => (await parlour.boundsOf(parlour.tv)).x).toBe(0)
})

test('a hand that is closed, crashes or freezes comes back with its cards', async ({ launch }) => {
  const parlour = await launch({ scenario: { ...scenario, bots: 'B C' } })
  for (const mishap of ['close', 'crash', 'freeze']) {
    const hand = await parlour.hand('Fox')
    await expect(card(hand, 'Flame 3')).toBeVisible()
    const window = await parlour.app.browserWindow(hand)
    const reopened = parlour.app.waitForEvent('window')
    await window.evaluate((window, mishap) => {
      if (mishap === 'close') window.close()
      else if (mishap === 'crash') process.kill(window.webContents.getOSProcessId(), 'SIGKILL')
      // Chromium does not report a freeze while a debugger is attached.
      else window.webContents.emit('unresponsive')
    }, mishap)
    await expect(card(await reopened, 'Flame 3')).toBeVisible()
  }
})
