import { launch } from './lifecycle'
import { openTable } from './opening'

/** The games and all else load while the TV's page lays itself out, not before. */
async function start(): Promise<void> {
  const launched = await launch()
  if (!launched) return
  const opening = await openTable(launched.fullscreen)
  const { assemble } = await import('./assemble')
  await assemble(launched, opening)
}

void start()
