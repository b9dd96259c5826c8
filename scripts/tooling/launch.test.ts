import { expect, test } from 'vitest'
import { electronSwitches } from './launch.js'

const linux = (env, root = false) => ({ env, platform: 'linux', root })
const xwayland = linux({ DISPLAY: ':0', WAYLAND_DISPLAY: 'wayland-0' })

test.each([
  ['X11', [], linux({ DISPLAY: ':0' }), []],
  ['root', [], linux({ DISPLAY: ':0' }, true), ['--no-sandbox']],
  ['XWayland', [], xwayland, ['--ozone-platform=x11']],
  ['a user who insists on Wayland', ['--ozone-platform=wayland'], xwayland, []],
  ['Wayland alone', [], linux({ WAYLAND_DISPLAY: 'wayland-0' }), []],
  ['help with no display', ['--help'], linux({}), ['--ozone-platform=headless']],
  ['Windows', [], { env: {}, platform: 'win32', root: false }, []],
  ['macOS', [], { env: {}, platform: 'darwin', root: false }, []],
])('switches for %s', (_, args, machine, switches) => {
  expect(electronSwitches(args, machine)).toEqual(switches)
})

test('says so when there is no display', () => {
  expect(() => electronSwitches([], linux({ DISPLAY: '' }))).toThrow(/^Parlour needs a display/)
})
