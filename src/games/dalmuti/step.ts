import type { Step } from '../contract'
import { tellEveryone } from '../events'
import type { State } from './state'
import type { Dalmuti, Event } from './types'

export function step(state: State, ...events: readonly Event[]): Step<Dalmuti> {
  return { state, events: events.map((event) => tellEveryone(event)) }
}
