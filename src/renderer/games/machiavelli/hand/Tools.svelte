<!-- @component What can be done with the picked cards, or with none picked, to the draft. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { HandView } from '../../../../games/machiavelli/types'
  import Button from '../../../ui/Button.svelte'
  import type { Picking } from './picking.svelte'

  interface Props {
    view: HandView
    picking: Picking
    /** Follows the buttons for the draft. */
    children: Snippet
  }

  const { view, picking, children }: Props = $props()

  const { group, cut } = $derived(picking)
</script>

<div>
  {#if picking.picked.length > 0}
    <Button small disabled={!cut} onclick={() => cut && picking.send(cut)}>Split here</Button>
    <Button
      small
      disabled={group === null}
      onclick={() => group !== null && picking.pickAll(group)}
    >
      Pick all
    </Button>
    <Button small disabled={!picking.accepts('hand')} onclick={() => picking.put('hand')}>
      Take back
    </Button>
    <Button small onclick={() => picking.clear()}>Cancel</Button>
  {:else}
    <Button small disabled={!view.canUndo} onclick={() => picking.send({ type: 'undo' })}>
      Undo
    </Button>
    <Button small disabled={!view.canRedo} onclick={() => picking.send({ type: 'redo' })}>
      Redo
    </Button>
    <Button small disabled={!view.draft} onclick={() => picking.send({ type: 'start-over' })}>
      Start over
    </Button>
    {@render children()}
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 20rem;
    gap: 0.4rem;
  }

  div > :global(button.small) {
    flex: 1;
    padding-inline: 0.2rem;
  }
</style>
