<script lang="ts">
  import type { Thamuta } from '../../../games/thamuta/types'
  import Button from '../../ui/Button.svelte'
  import HandFrame from '../../ui/HandFrame.svelte'
  import SlamButton from '../../ui/SlamButton.svelte'
  import type { HandProps } from '../screens'
  import HandCards from './HandCards.svelte'
  import KeepChooser from './KeepChooser.svelte'
  import Plans from './Plans.svelte'
  import SeerChooser from './SeerChooser.svelte'
  import { handHeading, hintWords } from './words'

  const { view, me, hint: given, askHint, move, intend }: HandProps<Thamuta> = $props()

  const { phase, choosing } = $derived(view.table)
  const [title, subtitle] = $derived(handHeading(view))
  const isFirstLook = $derived(phase.name === 'between' && phase.unready.includes(me))
  const isMine = $derived((phase.name === 'turn' || phase.name === 'won') && phase.player === me)
  // Advice on switching is spent once the switch is made.
  const hint = $derived(phase.name === 'between' && !view.maySwitch ? null : given)
</script>

<HandFrame {title} subtitle={hint ? hintWords(hint) : subtitle}>
  {#if view.foresight}
    <SeerChooser cards={view.foresight} {move} />
  {:else if phase.name === 'won' && isMine && choosing}
    <KeepChooser
      table={view.table}
      suggested={hint?.move?.type === 'keep' ? hint.move.card : phase.card}
      {move}
    />
  {:else}
    <HandCards {view} {hint} {move} />
  {/if}
  {#snippet actions()}
    {#if !view.foresight}<Plans {view} {move} {intend} />{/if}
    {#if askHint}
      <Button disabled={!isMine && view.maySwitch !== 'now'} onclick={askHint}>Hint</Button>
    {/if}
    {#if isFirstLook}
      <div class="ready">
        <Button primary likely onclick={() => move({ type: 'ready' })}>Ready</Button>
      </div>
    {:else if !view.foresight}
      <SlamButton />
    {/if}
  {/snippet}
</HandFrame>

<style>
  .ready {
    display: grid;
    width: 100%;
  }
</style>
