import type { BuzzerStatus, buzzersTopic } from '../../../protocol/buzzers'
import { useChannel, type ChannelOf } from '../../link/connection.svelte'

export function useBuzzers(): ChannelOf<typeof buzzersTopic> {
  return useChannel<typeof buzzersTopic>('buzzers')
}

export function allBuzzers({ status }: ChannelOf<typeof buzzersTopic>): BuzzerStatus[] {
  return status?.devices.flatMap(({ buzzers }) => buzzers) ?? []
}
