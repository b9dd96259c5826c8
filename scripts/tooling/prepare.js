import { announce, isOnPath, runStep, tool } from './command.js'
import { ensureSystemPackages, LIBRARIES } from './debian.js'
import { hasDisplay } from './display.js'
import { ensurePackages } from './packages.js'
import { ensureRuntime } from './runtime.js'

const VIRTUAL_USB = ['umockdev', 'gir1.2-umockdev-1.0', 'python3-gi']
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome']

/** @param {readonly string[]} [tools] Debian packages that are needed beside the libraries. */
export async function prepareApp(tools = []) {
  // First, since it may need the user, who should not have to wait for the downloads to hear so.
  await ensureSystemPackages([...LIBRARIES, ...tools])
  await ensurePackages()
  await ensureRuntime()
  // Some editors set this in their terminals, and it makes Electron a plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
}

/** @param {readonly string[]} [tools] */
export function prepareTests(tools = []) {
  return prepareApp([
    ...VIRTUAL_USB,
    ...(hasDisplay() ? [] : ['xvfb']),
    ...(BROWSERS.some(isOnPath) ? [] : ['chromium | chromium-browser']),
    ...tools,
  ])
}

export async function build() {
  announce('Building Parlour')
  await runStep(tool('electron-vite', ['build', '--logLevel', 'warn']), 'The build failed.')
}
