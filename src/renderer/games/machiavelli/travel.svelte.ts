import { tick, untrack } from 'svelte'
import type { Table } from '../../../games/machiavelli/cards'
import { trace } from '../../../games/machiavelli/trace'
import { centreOf, motionMs } from '../../ui/motion'

export interface Point {
  readonly x: number
  readonly y: number
}

interface Travel {
  /** Holds a `data-card` element for each card of `groups`, in order. */
  root(): HTMLElement | undefined
  groups(): Table
  /** Where a card sets out from, given where it lay before, if it was here at all. */
  from(before: Point | null): Point | null
}

const TRAVEL_MS = 340

const cardsIn = (root: HTMLElement | undefined): Element[] => [
  ...(root?.querySelectorAll('[data-card] > *') ?? []),
]

/** Whenever the groups change, each card glides from where it was. Call it as a component starts. */
export function travelCards(travel: Travel): void {
  let shown = untrack(() => travel.groups())

  $effect.pre(() => {
    const [before, after] = [shown, travel.groups()]
    shown = after
    if (before.join('|') === after.join('|')) return
    const root = untrack(() => travel.root())
    const centres = cardsIn(root).map(centreOf)
    const places = before.map((group) => centres.splice(0, group.length))

    void tick().then(() => {
      const origins = trace(before, after).flat()
      const cards = cardsIn(root)
      for (const card of cards) for (const old of card.getAnimations()) old.cancel()
      const ends = cards.map(centreOf)
      cards.forEach((card, index) => {
        const [origin, end] = [origins[index], ends[index]]
        const start = travel.from(origin ? (places[origin.group]?.[origin.index] ?? null) : null)
        if (!start || !end || Math.hypot(start.x - end.x, start.y - end.y) < 1) return
        card.animate(
          { transform: [`translate(${start.x - end.x}px, ${start.y - end.y}px)`, 'none'] },
          { duration: motionMs(TRAVEL_MS), easing: 'cubic-bezier(0.2, 0.7, 0.2, 1)' },
        )
      })
    })
  })
}
