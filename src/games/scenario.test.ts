import { expect, test } from 'vitest'
import { games } from './catalog'
import { scenarioOutcome } from './scenario'

const valid = { game: 'thamuta', hands: { A: 'F3 W1', B: 'F5 L1' }, piles: {} }

test.each([
  [null, /expected object/],
  [{ ...valid, hands: undefined }, /"hands"/],
  [{ ...valid, options: { speed: 'fast' } }, /unknown option "speed"/],
  [{ ...valid, options: { constructor: 'x' } }, /unknown option "constructor"/],
  [{ ...valid, options: { end: 'never' } }, /"end" cannot be "never"/],
  [{ ...valid, hands: { A: 'F3' } }, /2 to 8 players, not 1/],
  [{ ...valid, hands: { A: 'F3', C: 'F5' } }, /names seat "C"/],
  [{ ...valid, hands: { A: 'F3', B: 'X5' } }, /X5/],
])('%j is refused with its cause', (scenario, cause) => {
  expect(scenarioOutcome(games, scenario)).toEqual({
    ok: false,
    refusal: expect.stringMatching(cause),
  })
})

test('a malformed move is refused, and the scenario goes on', () => {
  const moves = ['', 'Z flip', 'A dance', 'wait now', null, 'wait']
  expect(scenarioOutcome(games, { ...valid, moves }).value).toMatchObject({
    refused: [0, 1, 2, 3, 4],
    turn: 'A',
  })
})
