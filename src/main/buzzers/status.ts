import type { buzzersTopic } from '../../protocol/buzzers'
import type { StatusOf } from '../../protocol/topic'
import type { Check } from './check/check'
import { whenUnseen, type System } from './cures'
import type { Hardware } from './hardware'
import type { RackedBuzzer } from './rack'
import type { Seating } from './seating'

export function isLit(buzzer: RackedBuzzer, seating: Seating, check: Check | null): boolean {
  return check?.lights(buzzer.id) ?? seating.lights(buzzer)
}

export function buzzersStatus(
  { rack, troubles }: Hardware,
  seating: Seating,
  check: Check | null,
  system: System,
): StatusOf<typeof buzzersTopic> {
  const { holders, stray } = seating
  return {
    devices: rack.sources.map(({ id, name, taught, buzzers }) => ({
      id,
      name,
      taught,
      buzzers: buzzers.map((buzzer) => ({
        id: buzzer.id,
        label: buzzer.label,
        holder: holders.holderOf(buzzer) ?? null,
        lit: check && buzzer.hasLamp ? isLit(buzzer, seating, check) : null,
        lastPress: check?.lastPresses.get(buzzer.id) ?? null,
      })),
    })),
    troubles,
    whenUnseen: whenUnseen(system),
    waiting: holders.waiting.map((player) => ({ player, lost: holders.hasLost(player) })),
    stray,
    teaching: check?.teaching?.status ?? null,
    practice: check?.practice?.status ?? null,
  }
}
