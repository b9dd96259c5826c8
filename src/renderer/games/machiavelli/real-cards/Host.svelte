<script lang="ts">
  import type { RealMachiavelli } from '../../../../games/machiavelli/real-cards/types'
  import Button from '../../../ui/Button.svelte'
  import ButtonRow from '../../../ui/ButtonRow.svelte'
  import type { HostProps } from '../../screens'
  import CountPad from './CountPad.svelte'
  import RefereePad from './RefereePad.svelte'

  const { view, personOf, move }: HostProps<RealMachiavelli> = $props()

  const { phase, desk, players } = $derived(view)
</script>

{#if desk.open}
  <RefereePad {desk} {move} />
{:else if phase.name === 'counting'}
  <CountPad {players} player={phase.player} cardsLeft={phase.cardsLeft} {personOf} {move} />
{:else}
  <ButtonRow label="Host">
    {#if phase.name === 'dealing' && view.results.length > 0}
      <Button onclick={() => move({ type: 'end-match' })}>End the match</Button>
    {/if}
    <Button onclick={() => move({ type: 'call-referee' })}>Referee</Button>
    <Button onclick={() => move({ type: 'end-deal' })}>Score the deal</Button>
    <Button primary likely onclick={() => move({ type: 'pass-clock' })}>
      {phase.name === 'dealing' ? 'Start the deal' : 'Next player'}
    </Button>
  </ButtonRow>
{/if}
