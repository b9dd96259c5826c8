import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { Holders } from './holders'

const sets = (...ids) => ids.map((id) => ({ id, kind: 'wired' }))
const on = (source, number) => ({ source, number })

let holders
beforeEach(() => {
  holders = new Holders()
  holders.see(sets(1, 2))
  holders.give('fox', on(1, 1))
  holders.give('owl', on(1, 2))
  holders.give('frog', on(2, 1))
})

test('a replugged set goes back to its holders', () => {
  expect(holders.see(sets(2))).toEqual(['fox', 'owl'])
  expect([holders.waiting, holders.buzzerOf('fox')]).toEqual([['fox', 'owl'], undefined])
  holders.see(sets(2, 3))
  expect([holders.waiting, holders.holderOf(on(3, 2))]).toEqual([[], 'owl'])
})

test('a set that is replugged between two looks is never missed', () => {
  expect(holders.see(sets(2, 3))).toEqual([])
  expect(holders.buzzerOf('fox')).toEqual(on(3, 1))
})

test('a device of another kind is not taken for the lost one', () => {
  holders.see([...sets(2), { id: 3, kind: 'wireless' }])
  expect(holders.waiting).toEqual(['fox', 'owl'])
})

test('when two sets are lost, one press tells them both apart', () => {
  holders.see([])
  holders.see(sets(3))
  holders.see(sets(3, 4))
  expect(holders.waiting).toEqual(['fox', 'owl', 'frog'])
  holders.give('fox', on(4, 1))
  expect([holders.buzzerOf('owl'), holders.buzzerOf('frog')]).toEqual([on(4, 2), on(3, 1)])
  expect(holders.waiting).toEqual([])
})

test('a spare set that was unplugged too makes a replug ambiguous', () => {
  holders.release('frog')
  holders.see([])
  holders.see(sets(3))
  expect(holders.waiting).toEqual(['fox', 'owl'])
})

test('replugs while nobody holds a buzzer leave no doubt behind', () => {
  holders.keepOnly([])
  holders.see([])
  holders.see(sets(3, 4))
  holders.give('fox', on(3, 1))
  holders.see(sets(4))
  holders.see(sets(4, 5))
  expect(holders.buzzerOf('fox')).toEqual(on(5, 1))
})

test('someone who took a spare handset keeps it when their old set returns', () => {
  holders.see(sets(2))
  holders.give('fox', on(2, 4))
  holders.see(sets(2, 3))
  expect([holders.buzzerOf('fox'), holders.holderOf(on(3, 1))]).toEqual([on(2, 4), undefined])
})

test('someone who went on without their buzzer still gets it back', () => {
  holders.see(sets(1))
  holders.stopWaiting('frog')
  holders.see(sets(1, 3))
  expect(holders.buzzerOf('frog')).toEqual(on(3, 1))
})

test('those who went on without two sets are asked to press when one returns', () => {
  holders.see([])
  for (const player of holders.waiting) holders.stopWaiting(player)
  holders.see(sets(3))
  expect(holders.waiting).toEqual(['fox', 'owl', 'frog'])
})

test('a seat that the host chose comes first, and can take a held buzzer', () => {
  holders.see(sets(1))
  holders.await(['bear'])
  expect(holders.waiting).toEqual(['bear', 'frog'])
  holders.give('bear', on(1, 1))
  expect([holders.holderOf(on(1, 1)), holders.buzzerOf('fox')]).toEqual(['bear', undefined])
})

test('whatever happens, a buzzer has one holder and is plugged in', () => {
  const players = ['fox', 'owl', 'frog', 'bear']
  const step = fc.tuple(fc.constantFrom('plug', 'unplug', 'give'), fc.nat(3), fc.nat(3), fc.nat(1))
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const holders = new Holders()
    let ids = []
    steps.forEach(([action, player, place, handset], index) => {
      const id = ids[place % ids.length]
      if (action === 'plug') ids = [...ids, index]
      if (action === 'unplug') ids = ids.filter((other) => other !== id)
      holders.see(sets(...ids))
      if (action === 'give' && id !== undefined) holders.give(players[player], on(id, handset + 1))
      for (const holder of players.filter((each) => holders.buzzerOf(each))) {
        expect(ids).toContain(holders.buzzerOf(holder).source)
        expect(holders.holderOf(holders.buzzerOf(holder))).toBe(holder)
        expect(holders.waiting).not.toContain(holder)
      }
    })
  })
  fc.assert(property, { seed: 5 })
})
