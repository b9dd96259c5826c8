import { announce, ask, isOnPath, isRoot, Obstacle, runStep } from './command.js'

/** What Electron and node-hid link against, written as a .deb writes its dependencies. */
export const LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libudev1',
  'libusb-1.0-0',
]

/**
 * @param {readonly string[]} needs
 * @param {string} listing A line for each package that dpkg knows: its status, then its name.
 */
export function unmetNeeds(needs, listing) {
  const installed = new Set(listing.split('\n'))
  return needs.filter(
    (need) => !need.split(' | ').some((name) => installed.has(`installed ${name}`)),
  )
}

/** @param {readonly string[]} needs */
export function installLine(needs) {
  return `sudo apt-get update && sudo apt-get satisfy '${needs.join(', ')}'`
}

/**
 * Does nothing on a system that is not Debian or one of its family.
 * @param {readonly string[]} needs
 */
export async function ensureSystemPackages(needs) {
  if (process.platform !== 'linux' || !isOnPath('apt-get')) return
  const listing = ask(['dpkg-query', '--show', '--showformat=${db:Status-Status} ${Package}\\n'])
  const unmet = unmetNeeds(needs, listing ?? '')
  if (unmet.length === 0) return
  if (!isRoot()) {
    throw new Obstacle(`Some system packages are missing. Run:\n  ${installLine(unmet)}`)
  }

  announce(`Installing system packages: ${unmet.join(', ')}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const apt = ['-qq', '-o', 'DPkg::Lock::Timeout=120']
  await runStep(['apt-get', ...apt, 'update'], 'apt could not fetch its lists of packages.')
  await runStep(
    ['apt-get', ...apt, '--no-install-recommends', 'satisfy', ...unmet],
    'apt could not install the system packages. Mend what it reports above, then try again.',
    { env },
  )
}
