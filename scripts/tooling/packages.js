import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { announce, npm, readJson, ROOT, runStep } from './command.js'

/** @typedef {Record<string, { version?: string, integrity?: string, optional?: boolean }>} Listing */

/** npm's own record of what it installed, which it writes last. */
const INSTALLED = 'node_modules/.package-lock.json'

/**
 * The folders that the lock file wants and that are missing or hold another version.
 * @param {Listing} locked
 * @param {Listing} installed
 */
export function stalePackages(locked, installed) {
  return Object.entries(locked)
    .filter(([folder, wanted]) => {
      const found = installed[folder]
      // The project itself is listed as '', and other systems' binaries as optional.
      if (!found) return folder !== '' && !wanted.optional
      return found.version !== wanted.version || found.integrity !== wanted.integrity
    })
    .map(([folder]) => folder)
}

export async function ensurePackages() {
  const installed = existsSync(join(ROOT, INSTALLED)) ? readJson(INSTALLED).packages : {}
  if (stalePackages(readJson('package-lock.json').packages, installed).length === 0) return

  announce('Installing the npm packages')
  await runStep(
    // `npm run -s` hands its silence down, and NODE_ENV=production would leave out the tools.
    npm(['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']),
    'The npm packages could not be installed. Mend what npm reports above, then try again.',
  )
}
