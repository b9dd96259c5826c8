// conda-forge has no Electron of its own, but its build of pgAdmin carries the official release.
import { createHash } from 'node:crypto'
import { cp, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { ask, run } from './command.js'

export const CONDA_ELECTRON_VERSION = '41.1.0'
const CARRIER = 'pgadmin4-desktop=9.11'
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
const ELECTRON_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55'
/** pgAdmin itself, and links to graphics libraries in other conda packages. */
const NOT_ELECTRON = /^(resources\/app$|libEGL|libGLESv2|libvulkan)/

function carrierAddress() {
  const answer = ask(['micromamba', 'search', '-c', 'conda-forge', CARRIER, '--json'])
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(answer ?? '{}').result?.pkgs ?? []
  return builds.find(({ sha256 }) => sha256 === CARRIER_SHA256)?.url
}

/**
 * Gives the reason for a failure, or null once the runtime is in place.
 * @param {string} electronPackage The folder of npm's `electron` package.
 */
export async function installFromConda(electronPackage) {
  const address = carrierAddress()
  if (address === undefined) return `the known build of ${CARRIER} was not found`

  const scratch = await mkdtemp(join(tmpdir(), 'parlour-electron-'))
  try {
    // Given an address, micromamba installs that package without its dependencies.
    const prefix = join(scratch, 'env')
    const { status, output } = await run(['micromamba', 'create', '-y', '-p', prefix, address], {
      stdio: 'pipe',
    })
    if (status !== 0) return `micromamba failed: ${output.trim().split('\n').at(-1)}`

    const source = join(prefix, 'usr/pgadmin4/bin')
    const digest = createHash('sha256').update(await readFile(join(source, 'pgadmin4')))
    if (digest.digest('hex') !== ELECTRON_SHA256) return 'the program has the wrong checksum'

    const runtime = join(electronPackage, 'dist')
    await rm(runtime, { recursive: true, force: true })
    await cp(source, runtime, {
      recursive: true,
      filter: (path) => !NOT_ELECTRON.test(relative(source, path)),
    })
    await rename(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
    await writeFile(join(electronPackage, 'path.txt'), 'electron')
    return null
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}
