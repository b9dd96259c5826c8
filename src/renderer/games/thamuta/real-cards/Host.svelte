<script lang="ts">
  import type { RealThamuta } from '../../../../games/thamuta/real-cards/types'
  import Button from '../../../ui/Button.svelte'
  import ButtonRow from '../../../ui/ButtonRow.svelte'
  import type { HostProps } from '../../screens'
  import Counter from './Counter.svelte'

  const { view, personOf, move }: HostProps<RealThamuta> = $props()
  const { phase } = $derived(view)
</script>

<ButtonRow label="Entries">
  {#if phase.name === 'judging'}
    <Button primary likely onclick={() => move({ type: 'verdict', verdict: 'thamuta' })}>
      Thamuta!
    </Button>
    <Button onclick={() => move({ type: 'verdict', verdict: 'false-slam' })}>False slam</Button>
    <Button onclick={() => move({ type: 'verdict', verdict: 'accident' })}>
      Pressed by accident
    </Button>
  {:else if phase.name === 'armed'}
    {#if view.barred.length > 0}
      <Button primary likely onclick={() => move({ type: 'next-trick' })}>
        Next trick: everyone may slam
      </Button>
    {/if}
    <Button onclick={() => move({ type: 'stop' })}>Somebody is out: count the cards</Button>
  {:else if phase.name === 'counting'}
    {const next = $derived(view.seats[phase.counts.length]?.player)}
    {#if next}
      {#key next}
        <Counter
          name={personOf(next).name}
          onenter={(cards: number) => move({ type: 'count', cards })}
        />
      {/key}
    {:else}
      <Button primary likely onclick={() => move({ type: 'finish' })}>Show the results</Button>
    {/if}
  {/if}
</ButtonRow>
