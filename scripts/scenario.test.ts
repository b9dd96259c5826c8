import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

function run(content) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-scenario-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'scenarios.json')
  if (content !== undefined) writeFileSync(file, content)
  return spawnSync(process.execPath, ['--import=tsx', 'scripts/scenario.ts', file], {
    encoding: 'utf8',
  })
}

const typed = {
  game: 'Thamuta',
  hands: { a: ' f3  w1', b: 'F5 L1' },
  piles: {},
  moves: ['WAIT', 7, 'a  play f3'],
}

test.each(['utf8', 'utf16le'])(
  'prints only the outcomes of a %s file as people type it',
  (encoding) => {
    const text = `\ufeff${JSON.stringify([typed], null, 2).replaceAll('\n', '\r\n')}`
    const { status, stdout, stderr } = run(Buffer.from(text, encoding))
    expect([status, stderr]).toEqual([0, ''])
    expect(JSON.parse(stdout)).toMatchObject([{ refused: [1], turn: 'B', trick: 'F3' }])
  },
)

test.each([
  ['a missing file', undefined, /no such file/],
  ['a torn file', '[{', /not JSON/],
  [
    'an unknown game',
    JSON.stringify([typed, { ...typed, game: 'chess' }]),
    /^scenario 2: unknown game "chess"/,
  ],
])('%s gets one line of error and status 1', (_, content, cause) => {
  const { status, stdout, stderr } = run(content)
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)])
})
