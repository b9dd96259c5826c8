import {
  chromium,
  type BrowserContext,
  type ElectronApplication,
  type Page,
} from '@playwright/test'
import {
  spawn,
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { Parlour } from './parlour'

/** A process's file under /proc, or nothing if the process has just ended. */
export function readProcessFile(pid: number, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8')
  } catch {
    return ''
  }
}

/**
 * An Electron app that is started as a user starts it, and driven from outside. Playwright's own
 * launcher needs Node's inspector, which a package has turned off and which slows a launch.
 */
export class Spawned {
  readonly child: ChildProcessWithoutNullStreams
  private readonly address: Promise<string>

  constructor(
    program: string,
    args: readonly string[],
    private readonly dataDir: string,
    options: SpawnOptionsWithoutStdio = {},
  ) {
    const switches = ['--remote-debugging-port=0', `--user-data-dir=${dataDir}`]
    // umockdev's library tracks what is opened under /dev in a small table, and aborts when it is full.
    if (options.env?.LD_PRELOAD) switches.push('--disable-dev-shm-usage')
    this.child = spawn(program, [...args, ...switches], options)
    this.child.stdout.resume()
    this.address = new Promise((resolve, reject) => {
      let complaints = ''
      this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
        complaints += text
        const address = /ws:\/\/\S+(?=\s)/.exec(complaints)?.[0]
        if (address) resolve(address)
      })
      this.child.on('error', reject)
      this.child.on('exit', () => reject(new Error(`${program} ended early:\n${complaints}`)))
    })
  }

  async attach() {
    const browser = await chromium.connectOverCDP(await this.address)
    return browser.contexts()[0] as BrowserContext
  }

  /** Its `app` can list windows, but cannot reach the main process. */
  async asParlour() {
    const context = await this.attach()
    const app = {
      windows: () => context.pages(),
      on: (_event: 'window', listener: (page: Page) => void) => context.on('page', listener),
    }
    const parlour = new Parlour(app as unknown as ElectronApplication, this.dataDir, this.child)
    await parlour.ready()
    return parlour
  }

  /** The ids of the main process and all its descendants. Linux only. */
  processes() {
    const parentOf = (pid: number) =>
      Number(/^PPid:\s+(\d+)/m.exec(readProcessFile(pid, 'status'))?.[1])
    const all = readdirSync('/proc')
      .map(Number)
      .filter(Number.isInteger)
      .map((pid) => ({ pid, parent: parentOf(pid) }))
    const family = (pid: number): number[] => [
      pid,
      ...all.filter(({ parent }) => parent === pid).flatMap((child) => family(child.pid)),
    ]
    return family(this.child.pid as number)
  }

  async stop() {
    const { child } = this
    if (child.exitCode !== null || child.signalCode !== null) return
    await new Promise((resolve) => child.once('exit', resolve).kill())
  }
}
