import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuDialog } from '../../protocol/room'

export interface MenuActions {
  readonly show: (dialog: MenuDialog) => void
  readonly toggleFullScreen: () => void
  readonly openLog: () => void
  readonly quit: () => void
}

const SEPARATOR: Item = { type: 'separator' }

export function menuTemplate(
  actions: MenuActions,
  { mac, release }: { readonly mac: boolean; readonly release: boolean },
): Item[] {
  const opens = (dialog: MenuDialog, label: string, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => actions.show(dialog),
  })
  const about = opens('about', 'About')
  const settings = opens('settings', 'Settings', 'CmdOrCtrl+,')
  const quit: Item = { label: 'Quit', accelerator: 'CmdOrCtrl+Q', click: actions.quit }
  const game = [
    opens('new-game', 'New game', 'CmdOrCtrl+N'),
    SEPARATOR,
    opens('hands', 'Hands'),
    opens('phones', 'Phones'),
    opens('buzzers', 'Buzzers'),
  ]
  const help = [opens('rules', 'Rules', 'F1'), { label: 'Open the log', click: actions.openLog }]
  const fullScreen: Item = {
    label: 'Full screen',
    accelerator: mac ? 'Ctrl+Cmd+F' : 'F11',
    // Every window handles F11 itself.
    registerAccelerator: false,
    click: actions.toggleFullScreen,
  }
  const tools: Item[] = release ? [] : [SEPARATOR, { role: 'reload' }, { role: 'toggleDevTools' }]
  const view: Item = { label: '&View', submenu: [fullScreen, ...tools] }

  if (!mac) {
    return [
      { label: '&Game', submenu: [...game, settings, SEPARATOR, quit] },
      view,
      { label: '&Help', submenu: [...help, SEPARATOR, about] },
    ]
  }
  return [
    { label: 'Parlour', submenu: [about, settings, SEPARATOR, { role: 'hide' }, quit] },
    { label: 'Game', submenu: game },
    // Without this menu, macOS has no copy and paste in a text field.
    { role: 'editMenu' },
    view,
    { role: 'help', submenu: help },
  ]
}
