import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { announce, isOnPath, Obstacle, readJson, ROOT, run } from './command.js'
import { CONDA_ELECTRON_VERSION, installFromConda } from './runtime-from-conda.js'

const PACKAGE = join(ROOT, 'node_modules/electron')
export const RUNTIME_FOLDER = join(PACKAGE, 'dist')

/** @param {string} path */
const readLine = (path) => (existsSync(path) ? readFileSync(path, 'utf8').trim() : '')

export const electronProgram = () => join(RUNTIME_FOLDER, readLine(join(PACKAGE, 'path.txt')))

/** @param {string} version */
function isInstalled(version) {
  // path.txt is written last, so an install that was cut short does not count.
  return (
    readLine(join(PACKAGE, 'path.txt')) !== '' &&
    readLine(join(RUNTIME_FOLDER, 'version')).replace(/^v/, '') === version &&
    existsSync(electronProgram())
  )
}

/**
 * Why conda-forge's copy of Electron is of no use, or null if it will do.
 * @param {{ version: string, system: string, hasMicromamba: boolean }} machine
 */
export function whyNotConda({ version, system, hasMicromamba }) {
  if (system !== 'linux-x64') return 'its copy is for Linux on x64 only'
  if (version !== CONDA_ELECTRON_VERSION) return `its copy is Electron ${CONDA_ELECTRON_VERSION}`
  return hasMicromamba ? null : 'micromamba is not on the PATH'
}

export async function ensureRuntime() {
  const { version } = readJson('node_modules/electron/package.json')
  if (isInstalled(version)) return

  announce(`Downloading Electron ${version}`)
  const download = await run([process.execPath, join(PACKAGE, 'install.js')], { stdio: 'pipe' })
  if (isInstalled(version)) return

  let condaFailure = whyNotConda({
    version,
    system: `${process.platform}-${process.arch}`,
    hasMicromamba: isOnPath('micromamba'),
  })
  if (condaFailure === null) {
    announce('That failed, so taking Electron from conda-forge')
    condaFailure = await installFromConda(PACKAGE)
  }
  if (condaFailure === null) return

  throw new Obstacle(
    [
      `Electron ${version} could not be installed.`,
      `  From GitHub: ${download.output.split('\n')[0] || 'the download was skipped'}`,
      `  From conda-forge: ${condaFailure}`,
      'Connect to the internet, or set ELECTRON_MIRROR to a mirror, then run `npm run setup`.',
    ].join('\n'),
  )
}
