import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { built, expect, sh, test, version } from './support'

const FUSE_OFF = '0'.charCodeAt(0)
const FUSE_ON = '1'.charCodeAt(0)

test('lintian finds no error or warning in the .deb', () => {
  expect(sh('lintian', '--allow-root', '--fail-on', 'none', built('.deb'))).toBe('')
})

test('the package holds only what runs, and our part is under 10 MB', () => {
  const resources = join(built('-unpacked'), 'resources')
  const files = listPackage(join(resources, 'app.asar'), { isPack: false })
  expect(files.filter((path) => /\.(ts|svelte|map|c|cc|h|md)$|\.test\.|\.vite/.test(path))).toEqual(
    [],
  )
  expect(files.filter((path) => /^\/node_modules\/[^/]+$/.test(path))).toEqual([
    '/node_modules/node-hid',
    '/node_modules/pkg-prebuilds',
  ])
  expect(files.filter((path) => path.endsWith('.node'))).toEqual([
    expect.stringContaining(`HID_hidraw-linux-${process.arch}/`),
  ])

  const sizes = readdirSync(resources, { recursive: true }).map(
    (name) => statSync(join(resources, name)).size,
  )
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(10_000_000)
})

test('the fuses keep other code out of the program', async () => {
  expect(await getCurrentFuseWire(join(built('-unpacked'), 'parlour-bin'))).toMatchObject({
    [FuseV1Options.RunAsNode]: FUSE_OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FUSE_OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: FUSE_OFF,
    [FuseV1Options.OnlyLoadAppFromAsar]: FUSE_ON,
  })
})

test('the portable archive runs where it is unpacked', async ({ home, start }) => {
  sh('tar', '-xf', built('.tar.gz'), '-C', home)
  const program = join(home, `parlour-${version}-linux-${process.arch}`, 'parlour')
  const parlour = await start({ program })
  await expect(parlour.tv.getByRole('heading', { name: 'Parlour' })).toBeVisible()
})
