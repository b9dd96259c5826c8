import { inspect, inspectTv, LONG_NAMES } from './support/inspect'
import { expect, test } from './support/parlour'

const bySeat = (values: string[]) =>
  Object.fromEntries(values.map((value, index) => ['ABCDEFGH'[index], value]))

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
