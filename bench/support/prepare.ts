import { ensureDisplay } from '../../scripts/tooling/display.js'
import { build, prepareTests } from '../../scripts/tooling/prepare.js'

/** Call first in a benchmark that launches the app: it installs, builds and finds a display. */
export async function prepareBench(): Promise<void> {
  await prepareTests()
  await build()
  await ensureDisplay()
}
