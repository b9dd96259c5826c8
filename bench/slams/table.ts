import type { JSHandle, Page } from '@playwright/test'
import type { Race } from '../../src/games/contract'
import type { TableMatch } from '../../src/protocol/table'

/** Five people and three bots, just as a flip makes ten. */
export const AT_THE_FLIP = {
  game: 'thamuta',
  bots: 'F G H',
  hands: { A: 'F6 W1', B: 'L1 L2', C: 'S1', D: 'S2', E: 'S3', F: 'M1 M2', G: 'M3 M4', H: 'W2 W3' },
  piles: { A: 'K1', B: 'F4 K2', C: 'K3', D: 'K4', E: 'K5', F: 'L3 L4', G: 'S4 S5', H: 'W4 W5' },
  moves: ['wait', 'A play F6', 'B flip'],
}

export const playerAt = (seat: string): string => `practice-${seat}`

interface Heard {
  match: TableMatch | null
  reply: string | null
  changed?: () => void
}

/** The TV's own line to the main process, which is quicker than clicking through Restart. */
export class Table {
  private constructor(private readonly heard: JSHandle<Heard>) {}

  /** It knows the game from the next change on. */
  static async overhear(tv: Page): Promise<Table> {
    const heard = await tv.evaluateHandle(() => {
      const heard: Heard = { match: null, reply: null }
      window.parlour.listen((message) => {
        if (message.type === 'status' && message.topic === 'table') {
          heard.match = message.status as TableMatch | null
        }
        if (message.type === 'reply') heard.reply = message.id
        heard.changed?.()
      })
      return heard
    })
    return new Table(heard)
  }

  /** Settles when the TV has painted the flip again, and so the card can be slammed. */
  restart(): Promise<void> {
    return this.heard.evaluate(async (heard) => {
      const id = crypto.randomUUID()
      const request = { type: 'play-again', match: heard.match?.id }
      window.parlour.send({ topic: 'table', id, request })
      while (heard.reply !== id) await new Promise<void>((resolve) => (heard.changed = resolve))
    })
  }

  judged(): Promise<Race> {
    return this.heard.evaluate(async (heard) => {
      while (!heard.match?.race) await new Promise<void>((resolve) => (heard.changed = resolve))
      return heard.match.race
    })
  }
}
