import type { Refusal } from '../../games/result'
import type { MatchStatus } from '../../protocol/match'
import type { Person } from '../../protocol/seats'
import { isAppRefusal, wordAppRefusal } from '../ui/refusals'
import { boxOf } from './boxes'
import { gameScreens, realCardScreens } from './catalog'
import type { AnyRealCardScreens, AnyScreens, PersonOf } from './screens'

export function screensOf(gameId: string): AnyScreens | AnyRealCardScreens | undefined {
  return [...gameScreens, ...realCardScreens].find(({ id }) => id === gameId)
}

/** The dealt game itself, also when asked with the id of its real-cards companion. */
export function dealtScreensOf(gameId: string): AnyScreens | undefined {
  const dealt = boxOf(gameId)?.id
  return gameScreens.find(({ id }) => id === dealt)
}

export function personFinder(people: readonly Person[]): PersonOf {
  return (player) =>
    people.find(({ id }) => id === player) ?? {
      id: player,
      name: 'Someone',
      animal: 'fox',
      bot: null,
    }
}

/** `about` is the game in progress, or the one that would not start. */
export function wordRefusal(
  refusal: Refusal,
  about: Pick<MatchStatus, 'gameId' | 'people'> | null,
): string {
  if (!about || isAppRefusal(refusal)) return wordAppRefusal(refusal)
  const byGame = screensOf(about.gameId)?.refusal(refusal, personFinder(about.people))
  return byGame ?? wordAppRefusal(refusal)
}
