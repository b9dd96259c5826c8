import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { arcadeEncoder } from './arcade-encoder'
import { buzz } from './buzz'
import { KNOWN_MODELS } from './known'
import { taughtModel } from './taught'

const held = (model, hex) =>
  model
    .decode(Buffer.from(hex, 'hex'))
    .filter(({ down }) => down)
    .map(({ buzzer, button }) => `${buzzer} ${button}`)

const taught = taughtModel({
  usbId: '1234:5678',
  name: 'Pad',
  buttons: [
    { reportId: 1, reportBytes: 3, bit: 16, setWhenDown: true },
    { reportId: 2, reportBytes: 3, bit: 16, setWhenDown: false },
  ],
})

test.each([
  ['7f7f0000f0', []],
  ['00000000f0', []],
  ['7f7f0100f0', ['1 red']],
  ['7f7f2000f0', ['2 red']],
  ['7f7f0004f0', ['3 red']],
  ['7f7f0080f0', ['4 red']],
  ['7f7f2184f0', ['1 red', '2 red', '3 red', '4 red']],
  ['7f7f1e00f0', ['1 yellow', '1 green', '1 orange', '1 blue']],
  ['7f7f0000f8', ['4 blue']],
])('a Buzz! set that reports %s holds %j', (hex, buttons) => {
  expect(held(buzz, hex)).toEqual(buttons)
})

test('a Buzz! set lights the lamps that it is told to', () => {
  expect(Buffer.from(buzz.lamps([1, 4])).toString('hex')).toBe('0000ff0000ff0000')
})

test.each([
  ['7f7f0080800f0000', []],
  ['00ff137e810300c0', []],
  ['7f7f0080801f0000', ['1 red']],
  ['7f7f0080808f0100', ['4 red', '5 red']],
  ['7f7f0080800f8000', ['12 red']],
])('an encoder that reports %s holds %j', (hex, buttons) => {
  expect(held(arcadeEncoder, hex)).toEqual(buttons)
})

test('a taught button is read only from the reports that carry it', () => {
  expect(held(taught, '018001')).toEqual(['1 red'])
  expect(held(taught, '028001')).toEqual([])
  expect(held(taught, '028000')).toEqual(['2 red'])
  expect(taught.decode(Buffer.from('038001', 'hex'))).toEqual([])
})

describe.each([
  { model: buzz, bytes: 5 },
  { model: arcadeEncoder, bytes: 8 },
  { model: taught, bytes: 3 },
])('fuzzing $model.name', ({ model, bytes }) => {
  const check = (reports, assertion) =>
    fc.assert(fc.property(reports, assertion), { seed: 5, numRuns: 1000 })

  test('a short or overlong report says nothing', () => {
    const garbled = fc.uint8Array({ maxLength: 70 }).filter(({ length }) => length !== bytes)
    check(garbled, (report) => model.decode(report).length === 0)
  })

  test('any report names only its own buzzers, and each contact once', () => {
    check(fc.uint8Array({ minLength: bytes, maxLength: bytes }), (report) => {
      const contacts = model.decode(report)
      const distinct = new Set(contacts.map(({ buzzer, button }) => `${buzzer} ${button}`))
      return (
        distinct.size === contacts.length &&
        contacts.every(({ buzzer }) => model.buzzers.includes(buzzer))
      )
    })
  })
})

test('the udev rule covers the known models and nothing else', () => {
  const rules = readFileSync('resources/70-parlour.rules', 'utf8').matchAll(
    /^SUBSYSTEM=="hidraw", ATTRS{idVendor}=="(\w+)", ATTRS{idProduct}=="(\w+)", TAG\+="uaccess"$/gm,
  )
  expect([...rules].map(([, vendor, product]) => `${vendor}:${product}`)).toEqual(
    KNOWN_MODELS.flatMap(({ usbIds }) => usbIds),
  )
})
