import { expect, test } from 'vitest'
import { toEntries } from './hid'

const collection = (path, usage, more = {}) => ({
  path,
  vendorId: 0x79,
  productId: 6,
  usagePage: 1,
  usage,
  ...more,
})

test('a gamepad that is also a keyboard counts as a keyboard', () => {
  const entries = toEntries([collection('a', 6), collection('a', 5), collection('b', 4)])
  expect(entries.map(({ path, role }) => [path, role])).toEqual([
    ['a', 'keyboard-or-mouse'],
    ['b', 'controller'],
  ])
})

test('a device with no name goes by its id, and one with no path is left out', () => {
  const listed = [collection('a', 4, { usagePage: 12, product: ' ' }), collection(undefined, 4)]
  expect(toEntries(listed)).toEqual([
    { path: 'a', usbId: '0079:0006', name: '0079:0006', role: 'other' },
  ])
})
