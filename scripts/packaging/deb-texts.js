import { LIBRARIES } from '../tooling/debian.js'

/**
 * @typedef {object} Release
 * @property {string} version As package.json has it.
 * @property {string} description
 * @property {string} maintainer
 * @property {string} architecture As Debian names it.
 */

const DEPENDS = ['libc6 (>= 2.25)', 'libstdc++6', ...LIBRARIES]

/**
 * Debian sorts `1.0.0~beta` before `1.0.0`, as npm does `1.0.0-beta`.
 * @param {string} version
 */
export const debianVersion = (version) => version.replaceAll('-', '~')

/**
 * @param {Release} release
 * @param {number} installedKiB
 */
export const control = (release, installedKiB) => `Package: parlour
Version: ${debianVersion(release.version)}
Architecture: ${release.architecture}
Maintainer: ${release.maintainer}
Installed-Size: ${installedKiB}
Depends: ${DEPENDS.join(', ')}
Recommends: xdg-utils
Section: misc
Priority: optional
Description: ${release.description}
 Parlour turns a TV into a card table for two to eight players. Each has a
 secret hand in a window or on their phone, USB buzzers settle who slammed
 first, and bots take the empty seats.
`

/**
 * @param {Release} release
 * @param {Date} date
 */
export const changelog = ({ version, maintainer }, date) =>
  `parlour (${debianVersion(version)}) stable; urgency=medium

  * Parlour ${version}.

 -- ${maintainer}  ${date.toUTCString().replace('GMT', '+0000')}
`

/** @param {string} licence */
export const copyright = (licence) => `${licence}
Help > About in Parlour credits the games, fonts, art and libraries that it
includes, with their licences. Those of Electron and Chromium are in
/usr/lib/parlour/LICENSE.electron.txt and LICENSES.chromium.html beside it.
`
