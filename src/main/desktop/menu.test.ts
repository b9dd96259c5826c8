import { describe, expect, test } from 'vitest'
import { menuTemplate } from './menu'

const itemsOf = (template) => template.flatMap(({ submenu = [] }) => submenu)

describe.each([{ mac: false }, { mac: true }])('the menu where mac is $mac', ({ mac }) => {
  test('has one item for each thing that it can do', () => {
    const done = []
    const actions = {
      show: (dialog) => done.push(dialog),
      toggleFullScreen: () => done.push('full screen'),
      openLog: () => done.push('log'),
      quit: () => done.push('quit'),
    }
    const items = itemsOf(menuTemplate(actions, { mac, release: true })).filter(
      (item) => item.click,
    )
    for (const item of items) item.click()
    expect(items.map(({ label }, index) => `${label}: ${done[index]}`).sort()).toEqual([
      'About: about',
      'Buzzers: buzzers',
      'Full screen: full screen',
      'Hands: hands',
      'New game: new-game',
      'Open the log: log',
      'Phones: phones',
      'Quit: quit',
      'Rules: rules',
      'Settings: settings',
    ])
  })

  test('has reload and the developer tools only outside a release', () => {
    const tools = (release) =>
      itemsOf(menuTemplate({}, { mac, release })).filter(({ role }) => /reload|dev/i.test(role))
    expect(tools(false)).toHaveLength(2)
    expect(tools(true)).toEqual([])
  })
})
