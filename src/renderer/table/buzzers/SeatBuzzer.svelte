<!-- @component The host's say over a human seat's buzzer. -->
<script lang="ts">
  import type { Seat } from '../../../protocol/seats'
  import Button from '../../ui/Button.svelte'
  import { useBuzzers } from './channel'

  const { seat }: { seat: Seat } = $props()

  const buzzers = useBuzzers()
  const player = $derived(seat.id)

  const row = $derived.by(() => {
    if (seat.buzzer) {
      const request = { type: 'take-away', player } as const
      return { words: `They have ${seat.buzzer.label}`, action: 'Take it away', request }
    }
    if (buzzers.status?.waiting[0]?.player === player) {
      const request = { type: 'stop-waiting' as const, players: [player] }
      return { words: 'Press the red button on a free buzzer', action: 'Cancel', request }
    }
    const request = { type: 'await', player } as const
    return {
      words: `They slam with key ${seat.slamKey.toUpperCase()}`,
      action: 'Give a buzzer',
      request,
    }
  })
</script>

<div>
  <b role="status">{row.words}</b>
  <Button small onclick={() => buzzers.request(row.request)}>{row.action}</Button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }
</style>
