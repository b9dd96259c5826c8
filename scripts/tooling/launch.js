import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isRoot, Obstacle } from './command.js'
import { hasDisplay } from './display.js'
import { RUNTIME_FOLDER } from './runtime.js'

const USER_NAMESPACES_BARRED = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
const SETUID = 0o4000

/**
 * The switches that Electron needs on this machine, to go before the user's own arguments.
 * @param {readonly string[]} args
 * @param {{ env: NodeJS.ProcessEnv, platform: NodeJS.Platform, root: boolean }} [machine]
 */
export function electronSwitches(
  args,
  { env, platform, root } = { env: process.env, platform: process.platform, root: isRoot() },
) {
  // Chromium refuses to run its sandbox as root.
  const sandbox = root ? ['--no-sandbox'] : []
  if (args.some((arg) => arg.startsWith('--ozone-platform='))) return sandbox
  if (hasDisplay(env, platform)) {
    // Wayland lets no app place its windows, so XWayland is used where it is present.
    return env.WAYLAND_DISPLAY && env.DISPLAY ? [...sandbox, '--ozone-platform=x11'] : sandbox
  }
  if (args.some((arg) => ['--help', '-h', '--version'].includes(arg))) {
    return [...sandbox, '--ozone-platform=headless']
  }
  throw new Obstacle('Parlour needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.')
}

/** Where user namespaces are barred, as on Ubuntu 24.04, the sandbox needs its setuid helper. */
export function checkSandbox() {
  if (isRoot() || !existsSync(USER_NAMESPACES_BARRED)) return
  if (readFileSync(USER_NAMESPACES_BARRED, 'utf8').trim() !== '1') return
  const helper = join(RUNTIME_FOLDER, 'chrome-sandbox')
  const { uid, mode } = statSync(helper)
  if (uid === 0 && mode & SETUID) return
  throw new Obstacle(
    `On this system Chromium's sandbox needs a helper that belongs to root. Run:\n` +
      `  sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`,
  )
}
