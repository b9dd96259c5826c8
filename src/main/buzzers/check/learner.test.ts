import fc from 'fast-check'
import { expect, test } from 'vitest'
import { taughtModel } from '../models/taught'
import { Learner } from './learner'

const thrice = (...reports) => [...reports, ...reports, ...reports]

function listen(atRest, pressing, gapMs = () => 100) {
  const learner = new Learner()
  let now = 0
  for (const hex of atRest) learner.hear(Buffer.from(hex, 'hex'), (now += 10), 'rest')
  pressing.forEach((hex, index) => {
    learner.hear(Buffer.from(hex, 'hex'), (now += gapMs(index)), 'press')
  })
  return { learner, now, wiring: learner.conclude(now + 1000) }
}

test('learns a button beside a noisy axis', () => {
  const { wiring } = listen(['8000', '8100', '8200'], thrice('8404', '7f00', '8400', '8000'))
  expect(wiring).toEqual({ reportId: null, reportBytes: 2, bit: 10, setWhenDown: true })
})

test('learns nothing from noise alone, even when it spreads to higher bits', () => {
  const { learner, wiring } = listen(['8000', '8100'], thrice('8400', '7f00', '8000'))
  expect([learner.presses, wiring]).toEqual([0, null])
})

test('learns a button that shares its byte with a counter', () => {
  const { wiring } = listen(['8000', '8004', '8008', '800c'], thrice('8005', '8008'))
  expect(wiring.bit).toBe(8)
})

test('tells apart the two players of an encoder that numbers its reports', () => {
  const { wiring } = listen(['0100', '0200'], thrice('0100', '0210', '0100', '0200'))
  expect(wiring).toEqual({ reportId: 2, reportBytes: 2, bit: 12, setWhenDown: true })
})

test('does not take buttons in the first byte for a report id', () => {
  expect(listen([], thrice('01', '00')).wiring).toMatchObject({ reportId: null, bit: 0 })
})

test('learns from a device that is silent at rest, whichever way it is wired', () => {
  expect(listen([], thrice('8002', '8000')).wiring).toMatchObject({ bit: 9, setWhenDown: true })
  expect(listen([], thrice('80fd', '80ff')).wiring).toMatchObject({ bit: 9, setWhenDown: false })
  expect(listen([], ['8100', ...thrice('8102', '8100')]).wiring.setWhenDown).toBe(true)
})

test('prefers the button to the pressure that is reported with it', () => {
  expect(listen(['000000'], thrice('00ff01', '000000')).wiring.bit).toBe(16)
})

test('counts a bouncing press once', () => {
  const bouncing = ['8001', '8000', '8001', '8000', '8001', '8000']
  const { learner, wiring } = listen(['8000'], bouncing, (index) => (index % 3 === 0 ? 100 : 5))
  expect([learner.presses, wiring]).toEqual([1, null])
})

test('waits until the button has been let go and left alone', () => {
  expect(listen(['8000'], thrice('8000', '8001')).wiring).toBeNull()
  const { learner, now } = listen(['8000'], thrice('8001', '8000'))
  expect([learner.presses, learner.conclude(now + 100)]).toEqual([3, null])
})

test('what it learns reads the device rightly, wherever the button is', () => {
  const noise = fc.infiniteStream(fc.integer({ min: 0x70, max: 0x90 }))
  const property = fc.property(fc.integer({ min: 8, max: 63 }), noise, (bit, axis) => {
    const report = (down, wander = axis.next().value) => {
      const bytes = Buffer.from([wander, 0, 0, 0, 0, 0, 0, 0])
      if (down) bytes[bit >> 3] = 1 << (bit & 7)
      return bytes.toString('hex')
    }
    const { wiring } = listen(
      [report(false, 0x80), report(false, 0x81)],
      thrice(true, false).map((down) => report(down)),
    )
    const model = taughtModel({ usbId: '1234:5678', name: 'Pad', buttons: [wiring] })
    return [true, false].every(
      (down) => model.decode(Buffer.from(report(down), 'hex'))[0].down === down,
    )
  })
  fc.assert(property, { seed: 5 })
})

test('whatever it hears, it names only a bit that exists', () => {
  const hex = fc.uint8Array({ maxLength: 2 }).map((bytes) => Buffer.from(bytes).toString('hex'))
  const reports = fc.array(hex, { maxLength: 60, size: 'max' })
  const property = fc.property(fc.array(hex, { maxLength: 2 }), reports, (atRest, pressing) => {
    const { wiring } = listen(atRest, pressing)
    return wiring === null || wiring.bit < wiring.reportBytes * 8
  })
  fc.assert(property, { seed: 5 })
})
