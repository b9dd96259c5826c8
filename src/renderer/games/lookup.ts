import type { Refusal } from '../../games/result'
import type { MatchStatus } from '../../protocol/match'
import type { Person } from '../../protocol/seats'
import { APP_REFUSALS } from '../ui/refusals'
import { gameScreens, realCardScreens } from './catalog'
import type { AnyRealCardScreens, AnyScreens, PersonOf } from './screens'

export function screensOf(gameId: string): AnyScreens | AnyRealCardScreens | undefined {
  return [...gameScreens, ...realCardScreens].find(({ id }) => id === gameId)
}

/** The dealt game itself, also when asked with the id of its real-cards companion. */
export function dealtScreensOf(gameId: string): AnyScreens | undefined {
  const dealt = realCardScreens.find(({ id }) => id === gameId)?.accompanies ?? gameId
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
  const sentences: Readonly<Record<string, string | undefined>> = APP_REFUSALS
  const byGame = (): string | undefined =>
    about ? screensOf(about.gameId)?.refusal(refusal, personFinder(about.people)) : undefined
  return sentences[refusal.reason] ?? byGame() ?? APP_REFUSALS.failed
}
