import { expect, test } from 'vitest'
import { storedBounds, storedChoices } from './stored'

const bounds = { x: -1920, y: 0, width: 320, height: 180 }

test('what was stored is read back, less any field that does not belong', () => {
  expect(storedBounds.safeParse({ ...bounds, kiosk: true })).toEqual({
    success: true,
    data: bounds,
  })
  expect(storedBounds.safeParse(null)).toEqual({ success: true, data: null })
  for (const tvDisplay of [null, 2 ** 60]) {
    const data = { tvDisplay, tiled: true }
    expect(storedChoices.safeParse({ ...data, extra: 1 })).toEqual({ success: true, data })
  }
})

test.each([
  'wide',
  7,
  {},
  { ...bounds, x: 0.5 },
  { ...bounds, y: '0' },
  { ...bounds, width: 319 },
  { ...bounds, height: 179 },
])('%j is no place for the table', (stored) => {
  expect(storedBounds.safeParse(stored).success).toBe(false)
})

test.each([null, {}, { tvDisplay: '1', tiled: false }, { tvDisplay: 1, tiled: 'no' }])(
  '%j is no choice of displays',
  (stored) => {
    expect(storedChoices.safeParse(stored).success).toBe(false)
  },
)
