import { expect, test } from 'vitest'
import { changelog, control } from './deb-texts.js'

const release = {
  version: '1.0.0-beta.2',
  description: 'Game night',
  maintainer: 'Owl <owl@example.org>',
  architecture: 'arm64',
}

test('a pre-release gets a version that Debian sorts before the release', () => {
  expect(control(release, 1)).toContain('\nVersion: 1.0.0~beta.2\n')
})

test('the changelog is signed and dated as Debian requires', () => {
  expect(changelog(release, new Date('2026-03-01T12:00:00Z'))).toContain(
    '\n -- Owl <owl@example.org>  Sun, 01 Mar 2026 12:00:00 +0000\n',
  )
})
