import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { sideBySide } from './side-by-side.js'

test('fills every lane and no more, and keeps the order', async () => {
  let running = 0
  let most = 0
  const results = await sideBySide([5, 1, 3, 1], 2, async (turns) => {
    most = Math.max(most, ++running)
    for (let turn = 0; turn < turns; turn++) await setImmediate()
    running--
    return turns * 10
  })
  expect({ results, most }).toEqual({ results: [50, 10, 30, 10], most: 2 })
})
