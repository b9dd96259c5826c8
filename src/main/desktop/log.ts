import { app } from 'electron'
import type { Logger } from 'electron-log'
import { join } from 'node:path'

/** Never pass a card, a seed or a phone's key in `message`. */
type Write = (message: string, cause?: unknown) => void

export interface Log {
  readonly info: Write
  readonly warn: Write
  readonly error: Write
}

export interface LogFile extends Log {
  readonly path: string
  /** Resolves once every entry so far is in the file. */
  written(): Promise<unknown>
}

/** A full file becomes `parlour.old.log`, replacing the one before. */
const FILE_BYTES = 512 * 1024
const ENTRY_CHARACTERS = 4000

/** Any other value could be a state or a message with cards in it, so it is left out. */
function describe(cause: unknown): string {
  if (cause instanceof Error) return `: ${cause.stack ?? cause.message}`
  return typeof cause === 'string' ? `: ${cause}` : ''
}

async function createLogger(path: string): Promise<Pick<Logger, keyof Log>> {
  // The Node build, because the Electron one opens a channel to every page.
  const { default: electronLog } = await import('electron-log/node')
  const logger = electronLog.create({ logId: path })
  logger.transports.console.level = 'warn'
  logger.transports.file.resolvePathFn = () => path
  logger.transports.file.maxSize = FILE_BYTES
  logger.info(`Parlour ${app.getVersion()} on ${process.platform} ${process.arch}`)
  return logger
}

/** The library is slow to load, so it waits for the first entry. */
export function openLog(dataFolder: string = app.getPath('userData')): LogFile {
  const path = join(dataFolder, 'logs', 'parlour.log')
  let loading: ReturnType<typeof createLogger> | undefined

  const writer =
    (level: keyof Log): Write =>
    (message, cause) => {
      const entry = `${message}${describe(cause)}`.slice(0, ENTRY_CHARACTERS)
      // A rejection here would be logged in its turn, without end.
      loading ??= createLogger(path).catch(() => console)
      void loading.then((logger) => logger[level](entry))
    }
  const written = async (): Promise<unknown> => loading
  return { path, written, info: writer('info'), warn: writer('warn'), error: writer('error') }
}
