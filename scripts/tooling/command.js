import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** @typedef {readonly [program: string, ...args: string[]]} Command */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** Something that the user can mend. Its message says how, and is all that they are shown. */
export class Obstacle extends Error {}

export const isRoot = () => process.getuid?.() === 0

/** @param {string} path From the project's root. */
export const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'))

/** @param {string} program A Linux program. */
export const isOnPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))

/**
 * Progress goes to standard error, since standard output may be a command's JSON.
 * @param {string} message
 */
export const announce = (message) => console.error(`» ${message}`)

/**
 * A package's program, run by Node itself because Windows cannot spawn npm's shims.
 * @param {string} packageName
 * @param {readonly string[]} args
 * @returns {Command}
 */
export function tool(packageName, args) {
  const folder = join('node_modules', packageName)
  const [script] = Object.values(readJson(join(folder, 'package.json')).bin)
  return [process.execPath, join(ROOT, folder, script), ...args]
}

/**
 * @param {readonly string[]} args
 * @returns {Command}
 */
export function npm(args) {
  const script = process.env.npm_execpath
  if (script?.endsWith('npm-cli.js')) return [process.execPath, script, ...args]
  return process.platform === 'win32' ? ['cmd', '/c', 'npm', ...args] : ['npm', ...args]
}

/**
 * Runs a command to its end, passing on any signal to stop. `output` is what it wrote to pipes.
 * @param {Command} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<{ status: number, output: string }>}
 */
export function run([program, ...args], options) {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options })
  let output = ''
  for (const pipe of [child.stdout, child.stderr]) {
    pipe?.setEncoding('utf8').on('data', (text) => (output += text))
  }

  let stopped = false
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    stopped = true
    child.kill(signal)
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)

  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Obstacle(`Cannot run ${program}: ${error.message}`)))
    child.on('close', (code, signal) => {
      process.off('SIGINT', stop).off('SIGTERM', stop)
      const status = code ?? 128 + constants.signals[signal ?? 'SIGKILL']
      if (stopped) process.exit(status)
      resolve({ status, output })
    })
  })
}

/**
 * Runs a step that must succeed, with its output as progress.
 * @param {Command} command
 * @param {string} failure
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function runStep(command, failure, options) {
  const { status } = await run(command, { stdio: ['ignore', 2, 2], ...options })
  if (status !== 0) throw new Obstacle(failure)
}

/**
 * What a quick command prints, or null if it fails or does not exist.
 * @param {Command} command
 */
export function ask([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity })
  return status === 0 ? stdout : null
}

/**
 * Runs a script's body, which may give an exit status.
 * @param {(args: string[]) => Promise<number | void>} body
 */
export async function script(body) {
  try {
    process.exitCode = (await body(process.argv.slice(2))) ?? 0
  } catch (error) {
    if (!(error instanceof Obstacle)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}
