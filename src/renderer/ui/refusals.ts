import { MAX_SEATS } from '../../games/people'
import type { Refusal } from '../../games/result'
import type { AppReason } from '../../protocol/refusals'

export const APP_REFUSALS: Readonly<Record<AppReason, string>> = {
  malformed: 'Parlour did not understand that. Try it again.',
  'not-allowed': 'Only the host can do that, at the TV.',
  repeated: 'That has been counted already.',
  failed: 'That did not work. Try it again.',
  stale: 'The game has moved on. Take another look.',
  'not-asked': 'It is not your move. Wait for your turn.',
  'no-game': 'No game is being played. Deal one at the TV.',
  'game-in-progress': 'Finish or end this game first.',
  paused: 'The game is paused. Wait until it goes on.',
  'table-full': `All ${MAX_SEATS} seats are taken. Someone must leave first.`,
  'too-few-players': 'That would be too few for this game. Add a player first.',
  'too-many-players': 'That is too many for this game. Take a seat away first.',
  'no-such-seat': 'That player has left the table.',
  'seat-in-play':
    'They are in the middle of a game. Let a bot stand in, or wait for the deal to end.',
  'name-empty': 'Type a name with at least one letter.',
  'too-late-to-take-back': 'It is too late to take that back.',
  'no-slam-now': 'Nothing to slam now. Wait for a card to be turned over.',
  'slam-held-up': 'The Wi-Fi held your slam up. If the TV does not show it, it did not count.',
  'hints-off': 'The host has switched hints off.',
  'no-hint': 'There is no hint for this moment. The choice is yours.',
  'off-script': 'In this lesson, do what the coach says.',
}

export function isAppRefusal(refusal: Refusal): refusal is { reason: AppReason } {
  return Object.hasOwn(APP_REFUSALS, refusal.reason)
}

export function wordAppRefusal(refusal: Refusal): string {
  return APP_REFUSALS[isAppRefusal(refusal) ? refusal.reason : 'failed']
}
