import { centreOf } from '../../../ui/motion'
import type { Point } from '../travel.svelte'
import type { Destination, Picking, Position } from './picking.svelte'

/** A press that moves less than this is a tap. */
const SLOP_PX = 7
/** No picked card is raised by more than this. */
const RAISED_PX = 30
const SCROLL_EDGE_PX = 24
const SCROLL_PX_A_FRAME = 8

function destinationAt({ x, y }: Point): Destination | null {
  const place = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-place]')?.dataset.place
  if (place === undefined) return null
  return place === 'hand' || place === 'new' ? place : Number(place)
}

/** Carries the picked cards under a mouse, pen or finger, to any element with a `data-place`. */
export class Dragging {
  at = $state.raw<Point | null>(null)
  over = $state<Destination | null>(null)
  /** Where cards were let go, and where they had lain, until they have landed. */
  private dropped: { readonly at: Point; readonly from: readonly Point[] } | null = null

  constructor(private readonly picking: Picking) {}

  press(down: PointerEvent, position: Position): void {
    if (!down.isPrimary || down.button !== 0) return
    const stop = new AbortController()
    const listen = (
      type: 'pointermove' | 'pointerup' | 'pointercancel',
      act: (at: Point) => void,
    ): void => {
      const listener = (event: PointerEvent): void => {
        if (event.pointerId === down.pointerId) act({ x: event.clientX, y: event.clientY })
      }
      addEventListener(type, listener, { signal: stop.signal })
    }

    listen('pointermove', (at) => {
      if (this.at) this.follow(at)
      else if (Math.hypot(at.x - down.clientX, at.y - down.clientY) > SLOP_PX)
        this.lift(position, at)
    })
    listen('pointerup', (at) => {
      stop.abort()
      if (this.at) void this.drop(at)
    })
    listen('pointercancel', () => {
      stop.abort()
      this.letGo()
    })
  }

  /** A card that was just dropped lands from under the pointer, not from where it lay. */
  startOf(lay: Point): Point {
    const { dropped } = this
    const wasCarried = dropped?.from.some(
      ({ x, y }) => Math.abs(x - lay.x) < 1 && Math.abs(y - lay.y) < RAISED_PX,
    )
    return dropped && wasCarried ? dropped.at : lay
  }

  private lift(position: Position, at: Point): void {
    if (!this.picking.has(position)) this.picking.picked = [position]
    this.follow(at)
    this.scroll()
  }

  private follow(at: Point): void {
    this.at = at
    this.over = destinationAt(at)
  }

  /** A long table scrolls while cards are held at its edge. */
  private scroll(): void {
    const { at } = this
    if (!at) return
    const table = document.querySelector('[data-scrolls]')
    if (table) {
      const { top, bottom } = table.getBoundingClientRect()
      const isNear = (edge: number): number => Number(Math.abs(at.y - edge) < SCROLL_EDGE_PX)
      table.scrollTop += SCROLL_PX_A_FRAME * (isNear(bottom) - isNear(top))
      this.follow(at)
    }
    requestAnimationFrame(() => this.scroll())
  }

  private async drop(at: Point): Promise<void> {
    const { picking } = this
    const to = destinationAt(at)
    const stays = picking.picked.every(({ place }) => place === to)
    const lifted = document.querySelectorAll('[data-card] [aria-pressed="true"]')
    this.letGo()
    this.swallowClick()
    if (to === null) picking.clear()
    // A press that wandered but ended where it began is a tap: its card stays picked.
    if (to === null || stays || picking.picked.length === 0) return
    this.dropped = { at, from: [...lifted].map(centreOf) }
    await picking.put(to)
    requestAnimationFrame(() => (this.dropped = null))
  }

  private letGo(): void {
    this.at = null
    this.over = null
  }

  /** The click that ends a drag would put the card down again. */
  private swallowClick(): void {
    const stop = new AbortController()
    addEventListener('click', (click) => click.stopPropagation(), {
      capture: true,
      signal: stop.signal,
    })
    setTimeout(() => stop.abort())
  }
}
