import type { PlayedDeal } from '../../../protocol/records'
import type { Person } from '../../../protocol/seats'

/** `x` and `y` run from 0 to 100, from the top left. */
export interface Mark {
  readonly person: Person
  readonly deal: number
  readonly place: number
  readonly x: number
  readonly y: number
}

/** The share of a column that stands between two players who tie, if there is room. */
const TIE_STEP = 0.36
const TIE_SPAN = 0.6

/** A column for each deal and a row for each place. Those who tie stand side by side. */
export function marksOf(deals: readonly PlayedDeal[], rows: number): Mark[] {
  return deals.flatMap(({ places }, deal) =>
    places.map((own) => {
      const { person, place } = own
      const tied = places.filter((other) => other.place === place)
      const step = Math.min(TIE_STEP, TIE_SPAN / Math.max(1, tied.length - 1))
      const aside = (tied.indexOf(own) - (tied.length - 1) / 2) * step
      const x = (100 * (deal + 0.5 + aside)) / deals.length
      return { person, deal, place, x, y: (100 * (place - 0.5)) / rows }
    }),
  )
}

/** An SVG path to this mark from its player's in the deal before; null if they sat that one out. */
export function pathTo(mark: Mark, marks: readonly Mark[]): string | null {
  const from = marks.find(
    ({ person, deal }) => person.id === mark.person.id && deal === mark.deal - 1,
  )
  if (!from) return null
  const middle = (from.x + mark.x) / 2
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${mark.y} ${mark.x} ${mark.y}`
}
