import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'parlour-solve-'))
afterAll(() => rmSync(folder, { recursive: true }))

function solve(text) {
  const file = join(folder, 'positions.json')
  writeFileSync(file, text)
  const args = ['--import', 'tsx', 'scripts/solve.ts', file]
  return spawnSync(process.execPath, args, { encoding: 'utf8' })
}

test('reads a file as people save and type it', () => {
  const { stdout, status } = solve(
    '\uFEFF[\r\n{ "table": [["10h", " j♥ ", "QH"]], "hand": ["k ♥", "2c"] }\r\n]\r\n',
  )
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toEqual([{ most: 1, table: [['TH', 'JH', 'QH', 'KH']] }])
})

test('names an impossible position on one line, and prints no answers', () => {
  const positions = [
    { table: [], hand: ['5H'] },
    { table: [['4H', '5H', '6H']], hand: ['5H', '5H'] },
  ]
  expect(solve(JSON.stringify(positions))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'position 2: there is a third 5H, but two decks hold only two\n',
  })
})
