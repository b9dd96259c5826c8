<!-- @component The buttons that need no look at the hand: switch, a seer's look, and keeping another card. -->
<script lang="ts">
  import type { Thamuta } from '../../../games/thamuta/types'
  import Button from '../../ui/Button.svelte'
  import type { CoveredProps } from '../screens'

  interface Props extends Pick<CoveredProps<Thamuta>, 'view' | 'move' | 'intend'> {
    small?: boolean
  }

  const { view, move, intend, small = false }: Props = $props()
  const { phase, choosing } = $derived(view.table)
</script>

{#snippet button(plan: 'switch' | 'look', when: 'now' | 'later' | null, now: string, later: string)}
  {const planned = $derived(view.plan === plan)}
  <Button
    {small}
    disabled={when === null}
    pressed={when === 'later' ? planned : undefined}
    likely={plan === 'look' && when === 'now'}
    onclick={() =>
      when === 'now' ? move({ type: plan }) : intend({ type: 'plan', plan: planned ? null : plan })}
  >
    {when === 'later' ? later : now}
  </Button>
{/snippet}

{@render button('switch', view.maySwitch, 'Switch to your pile', 'Switch after this trick')}
{#if view.mayLook}
  {@render button('look', view.mayLook, 'SEER: look now', 'SEER: look after this trick')}
{/if}
{#if phase.name === 'won' && phase.player === view.player && !choosing}
  <Button {small} likely onclick={() => intend({ type: 'choose' })}>Keep another card</Button>
{/if}
