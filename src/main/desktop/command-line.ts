import { parseArgs } from 'node:util'
import { accept, refuse, type Result } from '../../games/result'

export type Launch =
  | { readonly kind: 'print'; readonly text: string }
  | {
      readonly kind: 'run'
      readonly fullscreen: boolean
      /** The path as it was typed. */
      readonly scenario: string | null
      /** A speed: 2 is twice as fast. */
      readonly pace: number | null
    }

const SLOWEST = 0.1
const FASTEST = 100

const OPTIONS = {
  fullscreen: { type: 'boolean' },
  scenario: { type: 'string' },
  pace: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const

const HELP = `Usage: parlour [OPTION]...
Game night on the TV, with secret hands, phones and buzzers.

  --fullscreen         open the table full screen
  --scenario FILE      start a practice game from a written position
  --pace N             run pauses and bots N times as fast (${SLOWEST} to ${FASTEST})
  --user-data-dir=DIR  keep settings, saves and the log in DIR
  --version            print the version
  -h, --help           print this help

Any other --switch is left to Chromium.`

/** What the user typed: `process.argv` less the program and, in a checkout, the app's folder. */
export function typedArguments(argv: readonly string[], packaged: boolean): string[] {
  const words = argv.slice(1)
  const folder = packaged ? -1 : words.findIndex((word) => !word.startsWith('-'))
  return words.filter((_, index) => index !== folder)
}

function parsePace(written: string | boolean | undefined): Result<number | null, string> {
  if (written === undefined) return accept(null)
  const pace = typeof written === 'string' ? Number(written) : NaN
  if (pace >= SLOWEST && pace <= FASTEST) return accept(pace)
  const found = typeof written === 'string' ? `, not "${written}"` : ''
  return refuse(`--pace takes a number from ${SLOWEST} to ${FASTEST}${found}`)
}

function parseFile(written: string | boolean | undefined): Result<string | null, string> {
  if (written === undefined) return accept(null)
  const isFile = typeof written === 'string' && written !== '' && !written.startsWith('--')
  return isFile ? accept(written) : refuse('--scenario takes the name of a file')
}

/** `argv` is what `typedArguments` gives. A refusal is one line that names the cause. */
export function parseCommandLine(argv: readonly string[], version: string): Result<Launch, string> {
  // Not strict, because Chromium reads the same line and has hundreds of switches of its own.
  const { values, positionals } = parseArgs({ args: [...argv], options: OPTIONS, strict: false })
  if (values.help !== undefined) return accept({ kind: 'print', text: HELP })
  if (values.version !== undefined) return accept({ kind: 'print', text: `Parlour ${version}` })

  const scenario = parseFile(values.scenario)
  if (!scenario.ok) return scenario
  const pace = parsePace(values.pace)
  if (!pace.ok) return pace
  if (typeof values.fullscreen === 'string') return refuse('--fullscreen takes no value')
  if (values['user-data-dir'] === true) return refuse('write --user-data-dir=DIR, with the = sign')
  const [stray] = positionals
  if (stray !== undefined) return refuse(`unexpected argument "${stray}" (see --help)`)

  const fullscreen = values.fullscreen === true
  return accept({ kind: 'run', fullscreen, scenario: scenario.value, pace: pace.value })
}
