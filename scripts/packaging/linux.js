import { chmodSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { announce, isOnPath, readJson, runStep } from '../tooling/command.js'
import { makeDeb } from './deb.js'

/** @param {string} appFolder */
function tidy(appFolder) {
  // What Electron shows when it is given no app, and the version file of its download.
  for (const spare of ['resources/default_app.asar', 'version']) {
    rmSync(join(appFolder, spare), { force: true })
  }
  // Everyone may read everything, whatever umask the npm packages were installed under.
  for (const name of readdirSync(appFolder, { recursive: true, encoding: 'utf8' })) {
    const path = join(appFolder, name)
    const runs = statSync(path).mode & 0o100 && !/\.(so(\.\d+)?|node)$/.test(name)
    chmodSync(path, runs ? 0o755 : 0o644)
  }
}

/** @param {string} appFolder */
async function makeArchive(appFolder) {
  const name = `parlour-${readJson('package.json').version}-linux-${process.arch}`
  const source = basename(appFolder)
  const owner = ['--owner=0', '--group=0', '--numeric-owner']
  await runStep(
    ['tar', '-czf', `${name}.tar.gz`, ...owner, `--transform=s/^${source}/${name}/`, source],
    'tar could not make the archive.',
    { cwd: dirname(appFolder) },
  )
}

/** @param {string} dist The folder in which electron-builder has left the unpacked app. */
export async function packForLinux(dist) {
  const appFolder = join(dist, `linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked`)
  tidy(appFolder)
  if (!existsSync(join(appFolder, 'libEGL.so'))) {
    announce("This Electron is conda-forge's, which draws in software: see docs/install.md")
  }
  const hasDpkg = isOnPath('dpkg-deb')
  announce(hasDpkg ? 'Making the .tar.gz and the .deb' : 'Making the .tar.gz (a .deb needs dpkg)')
  await Promise.all([makeArchive(appFolder), hasDpkg && makeDeb(appFolder)])
}
