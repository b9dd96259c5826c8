import { expect, test } from 'vitest'
import { stalePackages } from './packages.js'

const zod = { version: '4.0.0', integrity: 'a' }
const locked = { '': { version: '0.1.0' }, zod, fsevents: { version: '2.0.0', optional: true } }

test.each([
  ['nothing, without the optional packages', { zod }, []],
  ['nothing, with a package to spare', { zod, spare: zod }, []],
  ['a missing package', {}, ['zod']],
  ['another version', { zod: { ...zod, version: '3.0.0' } }, ['zod']],
  ['other contents', { zod: { ...zod, integrity: 'b' } }, ['zod']],
  ['an old optional package', { zod, fsevents: { version: '1.0.0' } }, ['fsevents']],
])('finds stale %s', (_, installed, stale) => {
  expect(stalePackages(locked, installed)).toEqual(stale)
})
