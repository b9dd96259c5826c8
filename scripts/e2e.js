import { run, script, tool } from './tooling/command.js'
import { ensureDisplay } from './tooling/display.js'
import { build, prepareTests } from './tooling/prepare.js'

await script(async (args) => {
  await prepareTests()
  await build()
  await ensureDisplay()
  const { status } = await run(tool('@playwright/test', ['test', ...args]))
  return status
})
