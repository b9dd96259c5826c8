import { expect, test } from 'vitest'
import { readJson } from './command.js'
import { whyNotConda } from './runtime.js'

const version = readJson('package.json').devDependencies.electron
const machine = { version, system: 'linux-x64', hasMicromamba: true }

test('conda-forge has the version of Electron that the project pins', () => {
  expect(whyNotConda(machine)).toBeNull()
})

test.each([
  [{ system: 'darwin-arm64' }, /Linux on x64 only/],
  [{ version: '99.0.0' }, /its copy is Electron 41/],
  [{ hasMicromamba: false }, /micromamba is not on the PATH/],
])('says why conda-forge cannot serve %o', (difference, reason) => {
  expect(whyNotConda({ ...machine, ...difference })).toMatch(reason)
})
