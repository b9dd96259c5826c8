import { expect, test } from 'vitest'
import { installLine, unmetNeeds } from './debian.js'

const listing = 'installed libasound2\ninstalled libnss3-tools\nconfig-files xvfb\n'

test('any one of several names meets a need', () => {
  expect(unmetNeeds(['libasound2t64 | libasound2'], listing)).toEqual([])
})

test('a removed package, or one with a longer name, does not', () => {
  expect(unmetNeeds(['xvfb', 'libnss3'], listing)).toEqual(['xvfb', 'libnss3'])
})

test('the line to run keeps alternatives away from the shell', () => {
  expect(installLine(['a | b', 'c'])).toBe("sudo apt-get update && sudo apt-get satisfy 'a | b, c'")
})
