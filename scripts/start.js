import { ROOT, run, script } from './tooling/command.js'
import { checkSandbox, electronSwitches } from './tooling/launch.js'
import { build, prepareApp } from './tooling/prepare.js'
import { electronProgram } from './tooling/runtime.js'

await script(async (args) => {
  await prepareApp()
  const switches = electronSwitches(args)
  checkSandbox()
  await build()
  // npm runs scripts from the project's root, but paths were typed where the user stands.
  const cwd = process.env.INIT_CWD ?? process.cwd()
  const { status } = await run([electronProgram(), ROOT, ...switches, ...args], { cwd })
  return status
})
