import * as z from 'zod/mini'
import { bestPlay } from '../src/games/machiavelli/solver/solve'
import { impossibility, parseCards, parseTable } from '../src/games/machiavelli/written'
import { accept, refuse } from '../src/games/result'
import { describeMisfit } from '../src/games/scenario'
import { answerEach } from './answer-each'

/** A list may also be written as one string, as in a scenario. */
function joined(item: z.ZodMiniType<string>, separator: string): z.ZodMiniType<string> {
  const asList = z.transform((value): unknown => (typeof value === 'string' ? [value] : value))
  const list = z.pipe(asList, z.array(item))
  return z.pipe(
    list,
    z.transform((items) => items.join(separator)),
  )
}

const cards = joined(z.string(), ' ')
const positionSchema = z.object({ table: joined(cards, '|'), hand: cards })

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
