import { bySeat, inspect, inspectTv, LONG_NAMES } from './support/inspect'
import { expect, test } from './support/parlour'
import { PORTRAIT } from './support/phone'

test("the shell's screens are whole and accessible with eight long names", async ({ launch }) => {
  const parlour = await launch({
    scenario: {
      game: 'thamuta',
      names: bySeat(LONG_NAMES),
      bots: 'C D E F G H',
      hands: bySeat(['F1', 'F2 W1 W2', 'F3 W3', 'F4 W4', 'F5 W5', 'L1 L2', 'L3 L4', 'S1 S2']),
      piles: {},
      moves: ['wait'],
    },
    pace: 10,
  })
  const { tv } = parlour
  const hand = await parlour.hand(LONG_NAMES[0])
  await inspectTv(tv)
  await inspect(hand)
  await parlour.click('Pause')
  await expect(tv.getByRole('region', { name: 'Paused' })).toBeVisible()
  await inspectTv(tv)
  await parlour.click('Go on')

  await hand.getByRole('button', { name: 'Show my cards' }).click()
  await hand.getByRole('button', { name: 'Rules' }).click()
  await inspect(hand)
  await hand.getByRole('button', { name: 'Close' }).click()
  await inspect(hand)
  await hand.getByRole('button', { name: 'Flame 1' }).click()
  await expect(parlour.results).toBeVisible()
  await inspectTv(tv)

  await parlour.click('Back to the lobby')
  await expect(tv.getByRole('button', { name: 'Deal Thamuta' })).toBeVisible()
  await inspectTv(tv)
  for (const opener of [
    'Settings',
    'Hands',
    'Rules',
    'House rules',
    'Real cards',
    new RegExp(LONG_NAMES[0]),
  ]) {
    await parlour.click(opener)
    await expect(tv.getByRole('dialog')).toBeVisible()
    await inspectTv(tv)
    await tv.keyboard.press('Escape')
  }
})

const thamuta = (others: string[]) => ({
  game: 'thamuta',
  hands: bySeat(['F1 F5 W2 W5 L3 S1 S4', ...others]),
  piles: { A: 'M1 M2' },
  moves: ['wait'],
})
const dalmuti = (others: string[]) => ({
  game: 'dalmuti',
  hands: bySeat(['1 2 4 5 5 6 7 7 8 9 9 10 10 11 11 11 12 12 12 J', ...others]),
})
const machiavelli = (others: string[]) => ({
  game: 'machiavelli',
  hands: bySeat(['AS 2S 5S 9S JS 2H 8H 9H KH AC 3C 6C QC 2D 4D 7D TD KD', ...others]),
  table: '3H 4H 5H 6H 7H | JS QS KS AS | 8C 9C TC JC',
})

for (const position of [
  thamuta(['F2']),
  thamuta(['F2', 'F3', 'F4', 'W1', 'W3', 'W4', 'L1']),
  dalmuti(['3', '8', '12']),
  dalmuti(['3', '8', '12', '6', '9', '10', '11']),
  machiavelli(['AD']),
  machiavelli(['AD', '3D', '5D', '6D', '8D', '9D', 'JD']),
]) {
  const seats = Object.keys(position.hands)
  test(`${position.game} for ${seats.length} is whole with long names and larger text`, async ({
    launch,
  }) => {
    const names = bySeat(LONG_NAMES.slice(0, seats.length))
    const parlour = await launch({
      scenario: { ...position, names, bots: seats.slice(1).join(' ') },
      settings: { preferences: { largeText: true } },
      pace: 10,
    })
    const hand = await parlour.hand(LONG_NAMES[0])
    await inspect(hand)
    const cards = hand.getByRole('group', { name: /^Your (hand|cards)$/ }).getByRole('button')
    await expect(cards.last()).toBeInViewport({ ratio: 1 })
    await inspectTv(parlour.tv)
    await hand.setViewportSize(PORTRAIT)
    await inspect(hand)
    await expect(hand.locator(':root')).toHaveCSS('font-size', '19.2px')
  })
}

test('nothing moves on the TV for those who ask for reduced motion', async ({ launch }) => {
  const parlour = await launch({ pace: 100 })
  await parlour.tv.emulateMedia({ reducedMotion: 'reduce' })
  const moved = await parlour.tv.evaluateHandle(() => {
    const moved = new Set()
    const watch = () => {
      for (const { effect } of document.getAnimations()) {
        if (effect.getComputedTiming().duration > 0) moved.add(effect.target.className)
      }
      requestAnimationFrame(watch)
    }
    watch()
    return moved
  })
  await parlour.addSeats(0, 4)
  for (const [title, houseRules] of [
    ['Thamuta', {}],
    ['The Great Dalmuti', { Deals: '1' }],
    ['Machiavelli', {}],
  ]) {
    await parlour.deal(title, houseRules)
    await parlour.click('Back to the lobby')
  }
  expect(await moved.evaluate((names) => [...names])).toEqual([])
})
