import { run, script, tool } from './tooling/command.js'
import { checkSandbox, electronSwitches } from './tooling/launch.js'
import { prepareApp } from './tooling/prepare.js'

await script(async (args) => {
  await prepareApp()
  const switches = electronSwitches(args)
  checkSandbox()
  const { status } = await run(
    tool('electron-vite', ['dev', '--watch', '--', ...switches, ...args]),
  )
  return status
})
