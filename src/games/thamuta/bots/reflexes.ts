import type { Random } from '../../chance'
import type { BotLevel } from '../../contract'
import { typeOf } from '../cards'
import { THAMUTA, totalOf, type Trick } from '../trick'

interface Reflexes {
  readonly medianMs: number
  /** How often it overlooks a Thamuta, and how often it slams a nine. */
  readonly overlooks: number
  readonly jumps: number
}

const REFLEXES: Readonly<Record<BotLevel, Reflexes>> = {
  easy: { medianMs: 1500, overlooks: 0.3, jumps: 0.12 },
  steady: { medianMs: 1150, overlooks: 0.12, jumps: 0.06 },
  sharp: { medianMs: 900, overlooks: 0.03, jumps: 0.02 },
}

const FASTEST_MS = 600

/** How long after the flip a bot slams, or null if it holds still. */
export function reactionTo(trick: Trick, level: BotLevel, random: Random): number | null {
  const { medianMs, overlooks, jumps } = REFLEXES[level]
  const highest = Math.max(...trick.map(({ card }) => totalOf(trick, typeOf(card))))
  const looksClose = highest === THAMUTA - 1 && trick.length > 1
  const odds = highest >= THAMUTA ? 1 - overlooks : looksClose ? jumps : 0
  if (random() >= odds) return null
  // Skewed like people's: a floor, and a long slow tail.
  const bell = random() + random() + random() - 1.5
  return FASTEST_MS + (medianMs - FASTEST_MS) * Math.exp(bell)
}
