import { describe, expect, test } from 'vitest'
import { parseCommandLine, typedArguments } from './command-line'

const parse = (line) => parseCommandLine(line.split(' ').filter(Boolean), '1.2.3')
const plain = { kind: 'run', fullscreen: false, scenario: null, pace: null }

describe('parseCommandLine', () => {
  test.each([
    ['', {}],
    ['--fullscreen', { fullscreen: true }],
    ['--scenario deal.json --pace 2', { scenario: 'deal.json', pace: 2 }],
    ['--scenario=deal.json --pace=0.1', { scenario: 'deal.json', pace: 0.1 }],
    ['--no-sandbox --user-data-dir=/x --remote-debugging-port=0 --pace 100', { pace: 100 }],
  ])('runs with "%s"', (line, expected) => {
    expect(parse(line)).toEqual({ ok: true, value: { ...plain, ...expected } })
  })

  test.each([
    ['--pace 0', '--pace takes a number from 0.1 to 100, not "0"'],
    ['--pace 101', '--pace takes a number from 0.1 to 100, not "101"'],
    ['--pace -2', '--pace takes a number from 0.1 to 100, not "-2"'],
    ['--pace brisk', '--pace takes a number from 0.1 to 100, not "brisk"'],
    ['--pace', '--pace takes a number from 0.1 to 100'],
    ['--scenario', '--scenario takes the name of a file'],
    ['--scenario --pace 2', '--scenario takes the name of a file'],
    ['--fullscreen=no', '--fullscreen takes no value'],
    ['--user-data-dir /x', 'write --user-data-dir=DIR, with the = sign'],
    ['deal.json', 'unexpected argument "deal.json" (see --help)'],
  ])('refuses "%s"', (line, refusal) => {
    expect(parse(line)).toEqual({ ok: false, refusal })
  })

  test('prints the version', () => {
    expect(parse('--version').value).toEqual({ kind: 'print', text: 'Parlour 1.2.3' })
  })

  test('prints help, even beside a mistake', () => {
    expect(parse('--pace 0 -h').value.text).toMatch(/^Usage: parlour/)
  })
})

describe('typedArguments', () => {
  test('drops only the program in a package', () => {
    expect(typedArguments(['parlour', '--pace', '2'], true)).toEqual(['--pace', '2'])
  })

  test("drops the app's folder in a checkout, wherever it stands among the switches", () => {
    const argv = ['electron', '--no-sandbox', '.', '--pace', '2']
    expect(typedArguments(argv, false)).toEqual(['--no-sandbox', '--pace', '2'])
  })
})
