import type { Refusal } from '../../games/result'
import type { DoorRefusal, Standing, ToPhone } from '../../protocol/phones'
import type { Downward, Link, Upward } from '../../protocol/topic'
import { recall, remember } from './memory'
import { Socket } from './socket'

const HELD_UP: Refusal = { reason: 'slam-held-up' }

/** The phone's end of the wire: it gets a seat, and gets it back after every lost connection. */
export class PhoneLink implements Link {
  /** As last told; null until the server has spoken. */
  standing = $state<Standing | null>(null)
  /** This phone has had a seat here. */
  known = $state(false)
  refusal = $state<DoorRefusal | null>(null)
  online = $state(false)
  /** A knock has not been answered yet. */
  knocking = $state(false)

  private code = location.hash.slice(1) || null
  private listener: ((message: Downward) => void) | null = null
  private unanswered: Upward[] = []
  private slams: { id: string; settle: (refusal: Refusal | null) => void }[] = []
  private slamsSent = 0
  private readonly socket = new Socket({
    onOpen: () => this.knock(null),
    onMessage: (message) => this.hear(message),
    onLost: () => {
      this.online = false
      for (const { settle } of this.slams.splice(0)) settle(HELD_UP)
    },
  })

  constructor() {
    // Scanning a code may only change the address of a page that is open already.
    addEventListener('hashchange', () => this.enterCode(location.hash.slice(1)))
  }

  listen(listener: (message: Downward) => void): void {
    this.listener = listener
  }

  /** A request is sent again after a lost connection until it is answered; its id makes it count once. */
  send(message: Upward): void {
    this.unanswered.push(message)
    if (this.online) this.socket.send({ type: 'request', message })
  }

  /** A slam goes now or never. */
  slam(at: number): Promise<Refusal | null> {
    const id = `slam-${this.slamsSent++}`
    if (!this.online || !this.socket.send({ type: 'slam', id, at })) return Promise.resolve(HELD_UP)
    return new Promise((settle) => this.slams.push({ id, settle }))
  }

  enterCode(code: string): void {
    this.code = code
    if (this.standing === 'displaced') this.reclaim()
    else this.knock(null)
  }

  join(name: string): void {
    remember('name', name)
    this.knock(name)
  }

  /** Takes the seat back from another tab. */
  reclaim(): void {
    this.standing = null
    this.socket.reopen()
  }

  private knock(name: string | null): void {
    const code = this.code?.slice(0, 64) ?? null
    this.refusal = null
    this.knocking = this.socket.send({ type: 'knock', token: recall('token'), code, name })
  }

  private hear(message: Exclude<ToPhone, { type: 'ping' }>): void {
    if (message.type === 'token') remember('token', message.token)
    else if (message.type === 'standing') this.stand(message)
    else {
      if (message.type === 'reply') this.settle(message.id, message.refusal)
      this.listener?.(message)
    }
  }

  private settle(answered: string | null, refusal: Refusal | null): void {
    this.unanswered = this.unanswered.filter(({ id }) => id !== answered)
    this.slams.find(({ id }) => id === answered)?.settle(refusal)
    this.slams = this.slams.filter(({ id }) => id !== answered)
  }

  private stand({ standing, known, refusal }: Extract<ToPhone, { type: 'standing' }>): void {
    const isBack = !this.online
    Object.assign(this, { standing, known, refusal, online: true, knocking: false })
    if (standing !== 'needs-name') {
      this.code = null
      history.replaceState(null, '', '/')
    }
    if (standing === 'displaced') this.socket.close()
    if (standing !== 'seated') this.unanswered = []
    if (isBack)
      for (const message of this.unanswered) this.socket.send({ type: 'request', message })
  }
}
