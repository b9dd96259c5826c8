import { because } from '../../protocol/refusals'
import { regularsTopic } from '../../protocol/saves'
import type { Person, Seat } from '../../protocol/seats'
import { isTable, type Switchboard } from '../links/switchboard'
import type { Seats } from '../night/seats'
import type { Players } from './players'

/** Whoever types a remembered name gets its animal back, if that is free. */
function restoreAnimals(seats: Seats, players: Players, before: readonly Seat[]): void {
  const keys = players.keysOf(seats.all)
  for (const { id, name, animal } of seats.humans) {
    const old = before.find((seat) => seat.id === id)
    if (old?.animal !== animal || old.name === name) continue
    const theirs = players.remembered.find((known) => known.id === keys.get(id))?.animal
    if (theirs && seats.all.every((seat) => seat.animal !== theirs)) {
      seats.update(id, { animal: theirs })
    }
  }
}

/** Offers remembered players a seat. Returns what to call when `players` has changed. */
export function serveRegulars(
  switchboard: Switchboard,
  seats: Seats,
  players: Players,
): () => void {
  const unseated = (): Person[] => {
    const seated = new Set(players.keysOf(seats.all).values())
    return players.remembered.filter(({ id }) => !seated.has(id))
  }
  const publish = switchboard.serve(regularsTopic, {
    admits: isTable,
    status: unseated,
    handle: ({ seat: key }) => {
      const player = unseated().find(({ id }) => id === key)
      if (!player) return because('repeated')
      const { name, animal } = player
      const joined = seats.join({ name, animal })
      if (!joined.ok) return joined.refusal
      const isBots = seats.all.some((seat) => seat.animal === animal && seat.bot !== null)
      return isBots ? seats.chooseAnimal(joined.value.id, animal) : null
    },
  })
  let before = seats.all
  seats.on('change', () => {
    const old = before
    before = seats.all
    restoreAnimals(seats, players, old)
    publish()
  })
  return publish
}
