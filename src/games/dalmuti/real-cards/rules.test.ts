import { expect, test } from 'vitest'
import { dalmutiReal as game } from '.'
import { HOST, REFEREE } from '../../contract'
import { defaultOptions } from '../../house-rules'
import { splitWords } from '../../lists'
import { COURT_RULES } from '../house-rules'

const press = (players) => [
  REFEREE,
  game.slams.move({ presses: splitWords(players).map((player) => ({ player })), tied: [] }),
]
const keepOrder = [HOST, { type: 'keep-order' }]
const startPlay = (revolution = null) => [HOST, { type: 'start-play', revolution }]
const roster = (players) => [REFEREE, game.roster.move(splitWords(players))]

/** The step, or refusal, that the last of the moves gives. */
function evening(options, ...moves) {
  const opening = game.start(splitWords('A B C D'), { ...defaultOptions(COURT_RULES), ...options })
  const last = moves.reduce(
    (step, [by, move]) => game.apply(step.value.state, by, game.moves.parse(move)),
    opening,
  )
  return last.value ?? last.refusal
}

const orderOf = ({ state }) => game.players(state).join(' ')

test('the cut is entered in order, and the rest may keep their places', () => {
  expect(orderOf(evening({}, press('C'), press('A'), press('D')))).toBe('C A D B')
  expect(orderOf(evening({}, press('C'), keepOrder))).toBe('C A B D')
})

test('going out sets the ranks and the scores, and the last player need not press', () => {
  const step = evening({ score: 'points' }, keepOrder, startPlay(), press('D'), press('B A'))
  expect(orderOf(step)).toBe('D B A C')
  expect(step.finished.standings.map(({ score }) => score)).toEqual([3, 2, 1, 0])
  expect(game.outcome(step.state)).toBeNull()
})

test('nobody goes out twice, before play, or for somebody else', () => {
  const playing = [keepOrder, startPlay(), press('D')]
  expect(game.slams.bar(evening({}, ...playing).state, 'D')).toEqual({ reason: 'already-placed' })
  expect(evening({}, ...playing, press('D'))).toEqual({ reason: 'already-placed' })
  expect(evening({}, ...playing, press('X'))).toEqual({ reason: 'not-playing' })
  expect(evening({}, ...playing, ['A', press('B')[1]])).toEqual({ reason: 'not-now' })
  expect(game.slams.window(evening({}, keepOrder).state)).toBeNull()
})

test('only a greater revolution turns the ranks over', () => {
  expect(orderOf(evening({}, keepOrder, startPlay('ordinary')))).toBe('A B C D')
  expect(orderOf(evening({}, keepOrder, startPlay('greater')))).toBe('D C B A')
})

test('people join between deals, not during one', () => {
  const deal = [keepOrder, startPlay(), press('D C B')]
  expect(orderOf(evening({}, ...deal, roster('A B C D X')))).toBe('D C X B A')
  expect(evening({}, ...deal, startPlay(), roster('A B C D X'))).toEqual({ reason: 'not-now' })
})

test('the evening ends after the chosen deals, or when the host says', () => {
  const deal = [keepOrder, startPlay(), press('D C B')]
  const winner = (step) => game.outcome(step.state).standings[0].player
  expect(winner(evening({ deals: '1' }, ...deal))).toBe('D')
  expect(winner(evening({}, ...deal, [HOST, { type: 'end-match' }]))).toBe('D')
})
