import { mkdir, open, truncate, type FileHandle } from 'node:fs/promises'
import { dirname } from 'node:path'
import { causeOf } from '../file-errors'

/** How long a move may wait for the disk before it is shown all the same. */
const PATIENCE_MS = 2000

/**
 * Adds text to a file off the main thread. What the disk refuses is kept and tried again with the
 * next addition, so the file always holds a beginning of the text and never has a gap.
 */
export class Appender {
  private handle: FileHandle | null = null
  private unwritten = Buffer.alloc(0)
  private writing: Promise<void> = Promise.resolve()
  private inTime: Promise<void> = Promise.resolve()
  private isStalled = false
  private isSyncing = false

  /**
   * An existing file is first cut to `keptBytes`, which drops a torn last line.
   * `report` is given the cause of any trouble, and null whenever all is written.
   */
  constructor(
    private readonly path: string,
    private readonly keptBytes: number | null,
    private readonly report: (cause: string | null) => void,
  ) {}

  append(text: string): void {
    this.unwritten = Buffer.concat([this.unwritten, Buffer.from(text)])
    const writing = (this.writing = this.writing.then(() => this.flush()))
    if (this.isStalled) return
    this.inTime = new Promise((resolve) => {
      const timeout = setTimeout(() => {
        this.isStalled = true
        this.report('the disk is not answering')
        resolve()
      }, PATIENCE_MS)
      void writing.then(() => {
        clearTimeout(timeout)
        resolve()
      })
    })
  }

  /** Resolves once all that was appended has reached the system, has failed to, or is overdue. */
  written(): Promise<void> {
    return this.inTime
  }

  async close(): Promise<void> {
    await (this.writing = this.writing.then(() => this.flush()))
    await this.sync()
    await this.handle?.close().catch((error: unknown) => this.report(causeOf(error)))
    this.handle = null
  }

  private async flush(): Promise<void> {
    if (this.unwritten.length === 0) return
    try {
      this.handle ??= await this.open()
      while (this.unwritten.length > 0) {
        const { bytesWritten } = await this.handle.write(this.unwritten)
        this.unwritten = this.unwritten.subarray(bytesWritten)
      }
      this.report(null)
      // A crash of the app can lose nothing now. This is against a power cut, and too slow to wait for.
      if (!this.isSyncing) void this.sync()
    } catch (error) {
      this.report(causeOf(error))
    }
    this.isStalled = false
  }

  private async open(): Promise<FileHandle> {
    if (this.keptBytes === null) await mkdir(dirname(this.path), { recursive: true })
    else await truncate(this.path, this.keptBytes)
    return open(this.path, 'a', 0o600)
  }

  private async sync(): Promise<void> {
    this.isSyncing = true
    await this.handle?.datasync().catch((error: unknown) => this.report(causeOf(error)))
    this.isSyncing = false
  }
}
