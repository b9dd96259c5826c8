import type { Told } from '../../contract'
import { tellEveryone } from '../../events'
import type { News, State } from '../state'
import type { Event, Progress } from '../types'

export function quietly(state: State): Progress {
  return { state, events: [] }
}

/** `progress`, told after these events. */
export function after(events: readonly Told<Event>[], progress: Progress): Progress {
  return { state: progress.state, events: [...events, ...progress.events] }
}

/** Puts news on the table, tells everyone, and goes on with `next`. */
export function announce(state: State, news: News, next: (state: State) => Progress): Progress {
  return after([tellEveryone(news)], next({ ...state, news }))
}
