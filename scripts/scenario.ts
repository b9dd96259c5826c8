import { games } from '../src/games/catalog'
import { scenarioOutcome } from '../src/games/scenario'
import { answerEach } from './answer-each'

await answerEach('scenario', 'scenario', (written) => scenarioOutcome(games, written))
