import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { built, expect, sh, test } from './support'

const OUTDATED = 'usr/lib/parlour/outdated'
const OLDER_CONTROL = `Package: parlour
Version: 0.0.0
Architecture: all
Maintainer: Owl <owl@example.org>
Description: An older Parlour
`

test('the .deb installs over an older version', ({ home }) => {
  const older = join(home, 'older')
  mkdirSync(join(older, 'DEBIAN'), { recursive: true, mode: 0o755 })
  mkdirSync(join(older, OUTDATED, '..'), { recursive: true })
  writeFileSync(join(older, 'DEBIAN/control'), OLDER_CONTROL)
  writeFileSync(join(older, OUTDATED), '')
  sh('dpkg-deb', '--build', older)
  sh('dpkg', '--install', `${older}.deb`)
  expect(existsSync(`/${OUTDATED}`)).toBe(true)

  sh('dpkg', '--install', built('.deb'))
  expect(existsSync(`/${OUTDATED}`)).toBe(false)
  expect(existsSync('/usr/bin/parlour')).toBe(true)
})
