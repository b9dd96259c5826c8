import { app, Menu } from 'electron'
import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'

/** How Linux offers a graphics card: through the kernel's drivers, Nvidia's own, or WSL. */
const GPU_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg']

/** Left alone, Chromium gets there only after starting two processes that fail. */
function drawInSoftware(): void {
  app.disableHardwareAcceleration()
  // Despite its name, this is only the emulated card behind WebGL.
  app.commandLine.appendSwitch('disable-software-rasterizer')
  // Chromium paints on half of the cores, so with two it leaves one idle.
  if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2')
}

/** Chromium is tuned for the web, and nine windows of cards need less. Call it before the app is ready. */
export function trimChromium(): void {
  // Electron would build a menu of its own, which Parlour's replaces.
  Menu.setApplicationMenu(null)
  // The windows fetch nothing, so the network service does not earn a process.
  const features = [app.commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2']
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join())
  if (process.platform === 'linux' && !GPU_DEVICES.some(existsSync)) drawInSoftware()
  // This reaches only the windows: the bots' engine has started already. `--optimize-for-size` saves
  // more, but freezes one now and then: V8's compilers hold every spare thread while they wait for
  // the page to collect garbage, and the page waits for one of those threads to find it a font.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=1')
}
