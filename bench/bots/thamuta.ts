import type { BotLevel } from '../../src/games/contract'
import { defaultOptions } from '../../src/games/house-rules'
import { mapByKey } from '../../src/games/lists'
import { winnersOf } from '../../src/games/standings'
import { BotTable, type Contender } from '../../src/games/testing/self-play'
import { thamuta } from '../../src/games/thamuta'
import { mind } from '../../src/games/thamuta/bots/mind'
import { reactionTo } from '../../src/games/thamuta/bots/reflexes'
import { HOUSE_RULES } from '../../src/games/thamuta/options'
import type { Thamuta } from '../../src/games/thamuta/types'
import type { Benchmark, Figure } from '../report'
import { estimate, formatShare } from './estimate'

const PLAYERS = ['A', 'B', 'C', 'D']
const GAMES = { own: 400, equal: 2000 }
type Reflexes = keyof typeof GAMES

/** With equal reflexes every level slams like Steady, so only its card play tells. */
function contender(level: BotLevel, reflexes: Reflexes): Contender<Thamuta> {
  if (reflexes === 'own') return { level }
  return {
    level,
    mind: {
      ...mind,
      react: ({ view }, _, random) => reactionTo(view.table.trick, 'steady', random),
    },
  }
}

/** One `better` bot against three `worse`, taking each seat of each deal. Shared wins are split. */
function duel(better: BotLevel, worse: BotLevel, reflexes: Reflexes): Figure {
  const shares = Array.from({ length: GAMES[reflexes] }, (_, game) => {
    const hero = PLAYERS[game % PLAYERS.length]
    const { standings } = new BotTable(thamuta, {
      seed: Math.floor(game / PLAYERS.length),
      options: defaultOptions(HOUSE_RULES),
      contenders: mapByKey(PLAYERS, (seat) => contender(seat === hero ? better : worse, reflexes)),
    }).playDeal()
    const winners = winnersOf(standings)
    return winners.some((winner) => winner === hero) ? 1 / winners.length : 0
  })
  const wins = estimate(shares)
  return {
    name: `Thamuta: ${better} against three ${worse}, ${reflexes} reflexes, ${shares.length} games`,
    measured: formatShare(wins),
    baseline: 'par 25%',
    target: 'interval above par',
    met: wins.low > 1 / PLAYERS.length,
  }
}

const benchmark: Benchmark = () =>
  (['own', 'equal'] as const).flatMap((reflexes) => [
    duel('sharp', 'steady', reflexes),
    duel('steady', 'easy', reflexes),
  ])

export default benchmark
