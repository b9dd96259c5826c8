import type { Standing } from '../../src/games/contract'
import { defaultOptions } from '../../src/games/house-rules'
import { mapByKey } from '../../src/games/lists'
import { machiavelli } from '../../src/games/machiavelli'
import { HOUSE_RULES } from '../../src/games/machiavelli/options'
import { bestPlay } from '../../src/games/machiavelli/solver/solve'
import type { Machiavelli } from '../../src/games/machiavelli/types'
import { winnersOf } from '../../src/games/standings'
import { BotTable, type Contender } from '../../src/games/testing/self-play'
import type { Benchmark, Figure } from '../report'
import { estimate, formatShare, type Estimate } from './estimate'

const SEATS = ['A', 'B', 'C', 'D']
const PAR = 1 / SEATS.length

const LAYS_THE_MOST: Contender<Machiavelli> = {
  level: 'sharp',
  mind: {
    answer({ view }) {
      const { laid, table } = bestPlay(view.table, view.hand)
      return [{ afterMs: 0, move: laid > 0 ? { type: 'lay', table } : { type: 'draw' } }]
    },
  },
}

function shareOfWin(standings: readonly Standing[], player: string): number {
  const winners = winnersOf(standings)
  return winners.includes(player) ? 1 / winners.length : 0
}

/** One against three. Each deal is played four times, with the one in each seat. */
function winRate(
  one: Contender<Machiavelli>,
  three: Contender<Machiavelli>,
  games: number,
): Estimate {
  const options = defaultOptions(HOUSE_RULES)
  const shares = Array.from({ length: games / SEATS.length }, (_, seed) =>
    SEATS.map((seat) => {
      const contenders = mapByKey(SEATS, (player) => (player === seat ? one : three))
      const { standings } = new BotTable(machiavelli, { seed, options, contenders }).playDeal()
      return shareOfWin(standings, seat)
    }),
  )
  // The four games of a deal are not independent, so the interval is over deals.
  return estimate(shares.map((ofDeal) => estimate(ofDeal).mean))
}

function beats(name: string, one: Contender<Machiavelli>, three: Contender<Machiavelli>): Figure {
  const games = 400
  const wins = winRate(one, three, games)
  return {
    name: `Machiavelli: ${name}, ${games} games`,
    measured: formatShare(wins),
    baseline: 'par 25%',
    target: 'above par',
    met: wins.low > PAR,
  }
}

const benchmark: Benchmark = () => {
  const games = 6000
  const wins = winRate({ level: 'sharp' }, LAYS_THE_MOST, games)
  return [
    {
      name: `Machiavelli: Sharp against three that lay the most, ${games} games`,
      measured: formatShare(wins),
      baseline: 'par 25%',
      target: '27% or more',
      met: wins.mean >= 0.27,
    },
    beats('Sharp against three Steady', { level: 'sharp' }, { level: 'steady' }),
    beats('Steady against three Easy', { level: 'steady' }, { level: 'easy' }),
  ]
}

export default benchmark
