import { z } from 'zod'
import { bestPlay } from '../src/games/machiavelli/solver/solve'
import { impossibility, parseCards, parseTable } from '../src/games/machiavelli/written'
import { accept, refuse } from '../src/games/result'
import { describeMisfit } from '../src/games/scenario'
import { answerEach } from './answer-each'

/** A list of cards may also be one string, as in a scenario. */
const cards = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  z.array(z.string()).transform((names) => names.join(' ')),
)
const melds = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  z.array(cards).transform((groups) => groups.join('|')),
)
const positionSchema = z.object({ table: melds, hand: cards })

await answerEach('solve', 'position', (written) => {
  const position = positionSchema.safeParse(written)
  if (!position.success) return refuse(describeMisfit(position.error))
  const table = parseTable(position.data.table)
  if (!table.ok) return table
  const hand = parseCards(position.data.hand)
  if (!hand.ok) return hand
  const cause = impossibility(table.value, hand.value)
  if (cause) return refuse(cause)

  const play = bestPlay(table.value, hand.value)
  return accept({ most: play.laid, table: play.laid > 0 ? play.table : table.value })
})
