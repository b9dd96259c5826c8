import { expect, test } from 'vitest'
import { HOST, REFEREE } from '../../contract'
import { defaultOptions } from '../../house-rules'
import { thamutaReal as game } from '.'

const opening = game.start(['A', 'B', 'C'], defaultOptions(game.houseRules)).value.state
const send = (state, move) => game.apply(state, move.type === 'slam' ? REFEREE : HOST, move)
const after = (...moves) => moves.reduce((state, move) => send(state, move).value.state, opening)

const slam = (...players) =>
  game.slams.move({
    presses: players.map((player, at) => ({ player, reactionMs: null, behindMs: at * 30 })),
    tied: [],
  })
const verdict = (verdict) => ({ type: 'verdict', verdict })
const count = (cards) => ({ type: 'count', cards })

test('a race disarms the buzzers, and the verdict arms them again', () => {
  expect(game.slams.window(after(slam('B', 'A')))).toBeNull()
  expect(game.slams.window(after(slam('B', 'A'), verdict('accident')))).not.toBeNull()
})

test('every false slammer is barred until the trick ends, either way', () => {
  const falsely = [slam('B', 'A'), verdict('false-slam')]
  expect(send(after(...falsely), slam('A')).refusal).toEqual({ reason: 'barred' })
  expect(after(...falsely).barred).toEqual(['B', 'A'])
  expect(after(...falsely, { type: 'next-trick' }).barred).toEqual([])
  expect(after(...falsely, slam('C'), verdict('thamuta')).barred).toEqual([])
})

test('the counts give the standings, once all are in', () => {
  const counting = [slam('C'), verdict('thamuta'), { type: 'stop' }, count(7), count(0)]
  expect(send(after(...counting), { type: 'finish' }).refusal).toEqual({ reason: 'not-now' })
  expect(send(after(...counting, count(7)), { type: 'finish' }).value.finished).toEqual({
    standings: [
      { player: 'A', place: 1, score: 7 },
      { player: 'C', place: 1, score: 7 },
      { player: 'B', place: 3, score: 0 },
    ],
    feats: [{ player: 'C', record: 'slams-won', value: 1 }],
  })
})

test('a player cannot give the verdict, nor the host make up a race', () => {
  expect(game.apply(after(slam('A')), 'A', verdict('thamuta')).ok).toBe(false)
  expect(game.apply(opening, HOST, slam('A')).ok).toBe(false)
})
