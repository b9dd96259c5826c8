import { app, Menu } from 'electron'

/** Chromium is tuned for the web, and nine windows of cards need less. Call it before the app is ready. */
export function trimChromium(): void {
  // Electron would build a menu of its own, which Parlour's replaces.
  Menu.setApplicationMenu(null)
  // The windows fetch nothing, so the network service does not earn a process.
  const features = [app.commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2']
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join())
  // This reaches only the windows: the bots' engine has started already. `--optimize-for-size` saves
  // more, but freezes one now and then: V8's compilers hold every spare thread while they wait for
  // the page to collect garbage, and the page waits for one of those threads to find it a font.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=1')
}
