import { describe, expect, test } from 'vitest'
import { splitWords } from '../../../../games/lists'
import { isComplete, likeliest, objectionTo, tap } from './choosing'

const hand = splitWords('2 4 4 5 5 5 5 9 9 9 J J')
const threeSixes = { name: 'answer', toBeat: { rank: 6, count: 3 } }
const after = (taps, task) =>
  splitWords(taps).reduce((chosen, card) => tap(card, chosen, hand, task), [])

describe.each([
  [
    threeSixes,
    [
      ['5', '5 5 5'],
      ['5 5', ''],
      ['5 J', '5 5 J'],
      ['J 5', '5 5 J'],
      ['5 J J J', '5 5 5'],
      ['4', '4 4 J'],
      ['4 J J', '4 4'],
      ['2 5', '5 5 5'],
    ],
  ],
  [
    { name: 'lead' },
    [
      ['9', '9 9 9'],
      ['9 9', '9 9'],
      ['9 J 9', '9 9 J'],
      ['9 J 5', '5 5 5 5'],
      ['2 2', ''],
      ['J J', 'J J'],
    ],
  ],
  [
    { name: 'give', count: 2 },
    [
      ['9 9', '9 9'],
      ['9 9 9', ''],
      ['2 2', ''],
      ['9 5 4', '5 4'],
    ],
  ],
])('choosing for $name', (task, cases) => {
  test.each(cases)('tapping %s chooses "%s"', (taps, chosen) => {
    expect(after(taps, task).join(' ')).toBe(chosen)
  })
})

test('a set is not ready once a Jester that it needs is taken out', () => {
  expect(isComplete(after('4', threeSixes), threeSixes)).toBe(true)
  expect(isComplete(after('4 J J', threeSixes), threeSixes)).toBe(false)
})

test('a rank of no use says why, and the cursor starts on the worst that is of use', () => {
  expect(objectionTo('9', hand, threeSixes).reason).toBe('too-weak')
  expect(objectionTo('2', splitWords('2 J'), threeSixes).reason).toBe('wrong-count')
  expect(likeliest([], hand, threeSixes)).toBe('5')
})

test('the cursor moves on when a rank has no more to give', () => {
  expect(likeliest(['12'], splitWords('2 9 12'), { name: 'give', count: 2 })).toBe('9')
})
