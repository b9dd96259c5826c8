import { noticesTopic } from '../../protocol/notices'
import { isTable, type Switchboard } from './switchboard'

/** Sentences that stay on the TV until the host dismisses them or their cause is gone. */
export class Notices {
  private readonly texts = new Map<string, string>()
  private readonly publish: () => void

  constructor(switchboard: Switchboard) {
    this.publish = switchboard.serve(noticesTopic, {
      admits: isTable,
      status: () => Array.from(this.texts, ([id, text]) => ({ id, text })),
      handle: ({ dismiss }) => {
        this.withdraw(dismiss)
        return null
      },
    })
  }

  post(id: string, text: string): void {
    this.texts.set(id, text)
    this.publish()
  }

  withdraw(id: string): void {
    this.texts.delete(id)
    this.publish()
  }
}
