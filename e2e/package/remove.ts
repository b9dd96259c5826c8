import { lstatSync } from 'node:fs'
import { expect, sh, test } from './support'

test('removing the .deb leaves none of its files', () => {
  const ours = sh('dpkg', '--listfiles', 'parlour')
    .split('\n')
    .filter((path) => path.includes('parlour'))
  expect(ours).toContain('/usr/bin/parlour')
  sh('dpkg', '--remove', 'parlour')
  const left = ours.filter((path) => lstatSync(path, { throwIfNoEntry: false }))
  sh('dpkg', '--purge', 'parlour')
  expect(left).toEqual([])
})
