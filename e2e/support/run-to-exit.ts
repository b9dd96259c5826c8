import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { electronSwitches } from '../../scripts/tooling/launch.js'
import { electronProgram } from '../../scripts/tooling/runtime.js'

/** For a launch that ends by itself, without opening a window. */
export async function runToExit(dataDir: string, ...args: string[]) {
  const all = ['.', ...electronSwitches(args), `--user-data-dir=${dataDir}`, ...args]
  const child = spawn(electronProgram(), all)
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ])
  return { output, errors, status }
}
