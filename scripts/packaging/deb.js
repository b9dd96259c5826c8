import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import { ask, readJson, ROOT, runStep } from '../tooling/command.js'
import { changelog, control, copyright, debianVersion } from './deb-texts.js'

const APP = 'usr/lib/parlour'
const ICONS = 'usr/share/icons/hicolor'

/** Where each file of resources/ is installed. */
const RESOURCES = {
  'usr/lib/udev/rules.d/70-parlour.rules': '70-parlour.rules',
  'usr/share/applications/parlour.desktop': 'linux/parlour.desktop',
  'usr/share/lintian/overrides/parlour': 'linux/lintian-overrides',
  [`${ICONS}/48x48/apps/parlour.png`]: 'icons/48x48.png',
  [`${ICONS}/256x256/apps/parlour.png`]: 'icons/256x256.png',
  [`${ICONS}/scalable/apps/parlour.svg`]: 'icons/icon.svg',
}

/** @param {string} name */
const resource = (name) => fs.readFileSync(join(ROOT, 'resources', name))

/** @param {string | Buffer} content */
const compressed = (content) => gzipSync(content, { level: 9 })

/** @returns {import('./deb-texts.js').Release} */
function describeRelease() {
  const { version, description, author } = readJson('package.json')
  const { DEBFULLNAME = author.name, DEBEMAIL = author.email } = process.env
  const architecture = (ask(['dpkg', '--print-architecture']) ?? '').trim()
  return { version, description, maintainer: `${DEBFULLNAME} <${DEBEMAIL}>`, architecture }
}

/**
 * @param {string} path
 * @param {string | Buffer} content
 * @param {number} [mode]
 */
function write(path, content, mode) {
  fs.mkdirSync(dirname(path), { recursive: true })
  fs.writeFileSync(path, content, { mode })
}

/**
 * Lays the files out as they will be installed.
 * @param {string} tree
 * @param {string} appFolder
 * @param {import('./deb-texts.js').Release} release
 */
function stageFiles(tree, appFolder, release) {
  fs.cpSync(appFolder, join(tree, APP), { recursive: true })
  fs.chmodSync(join(tree, APP, 'chrome-sandbox'), 0o4755)
  fs.mkdirSync(join(tree, 'usr/bin'))
  fs.symlinkSync('../lib/parlour/parlour', join(tree, 'usr/bin/parlour'))

  for (const [path, name] of Object.entries(RESOURCES)) write(join(tree, path), resource(name))
  write(join(tree, 'usr/share/man/man6/parlour.6.gz'), compressed(resource('linux/parlour.6')))
  const docs = join(tree, 'usr/share/doc/parlour')
  write(join(docs, 'changelog.gz'), compressed(changelog(release, new Date())))
  write(join(docs, 'copyright'), copyright(fs.readFileSync(join(ROOT, 'LICENSE'), 'utf8')))
}

/**
 * @param {string} tree
 * @param {import('./deb-texts.js').Release} release
 */
function stageControl(tree, release) {
  let sums = ''
  let installedKiB = 0
  for (const entry of fs.readdirSync(tree, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue
    const path = join(entry.parentPath, entry.name)
    const content = fs.readFileSync(path)
    sums += `${createHash('md5').update(content).digest('hex')}  ${relative(tree, path)}\n`
    installedKiB += Math.ceil(content.length / 1024)
  }
  write(join(tree, 'DEBIAN/md5sums'), sums)
  write(join(tree, 'DEBIAN/control'), control(release, installedKiB))
  for (const hook of ['postinst', 'postrm']) {
    write(join(tree, 'DEBIAN', hook), resource('linux/reload-udev'), 0o755)
  }
}

/**
 * Puts the package beside `appFolder`.
 * @param {string} appFolder
 */
export async function makeDeb(appFolder) {
  const release = describeRelease()
  const name = `parlour_${debianVersion(release.version)}_${release.architecture}`
  const tree = join(dirname(appFolder), name)
  try {
    stageFiles(tree, appFolder, release)
    stageControl(tree, release)
    // xz, because the dpkg of Debian 11 cannot read zstd.
    const build = ['--root-owner-group', '-Zxz', '-z1', '--build', tree]
    await runStep(['dpkg-deb', ...build], 'dpkg-deb could not make the package.')
  } finally {
    fs.rmSync(tree, { recursive: true, force: true })
  }
}
