<script lang="ts">
  import { byRank, bySuit } from '../../../../games/machiavelli/cards'
  import { judgeLay } from '../../../../games/machiavelli/lay'
  import { isTurnOf } from '../../../../games/machiavelli/rules'
  import type { Machiavelli } from '../../../../games/machiavelli/types'
  import Button from '../../../ui/Button.svelte'
  import HandFrame from '../../../ui/HandFrame.svelte'
  import type { HandProps } from '../../screens'
  import { travelCards } from '../travel.svelte'
  import { drawLabel, turnAdvice, waitingAdvice, waitingWords } from '../words'
  import Carried from './Carried.svelte'
  import DraftTable from './DraftTable.svelte'
  import { Dragging } from './dragging.svelte'
  import { showHint, type HintStage } from './hinting'
  import OwnCards from './OwnCards.svelte'
  import { Picking } from './picking.svelte'
  import { sorting } from './sorting.svelte'
  import Tools from './Tools.svelte'

  const { view, me, personOf, move, intend, hint, askHint }: HandProps<Machiavelli> = $props()

  let root = $state<HTMLElement>()
  let stage = $state<HintStage>('whether')

  const myTurn = $derived(isTurnOf(view, me))
  const draft = $derived(view.draft ?? view.table)
  const hand = $derived(view.hand.toSorted(sorting.bySuit ? bySuit : byRank))
  const bench = $derived({ table: view.table, draft, hand })
  const layout = $derived([myTurn, hand, ...draft].join('|'))
  const isLegal = $derived(myTurn && judgeLay(view.table, draft.flat(), draft).ok)
  const shown = $derived(hint && myTurn ? showHint(hint, stage, bench) : null)

  const picking = new Picking(
    () => bench,
    (intent) => intend(intent),
  )
  const dragging = new Dragging(picking)
  const idle = $derived(picking.picked.length === 0 && picking.opened === null)
  const hinting = $derived(Boolean(shown?.more ?? shown?.step))
  const noPlay = $derived(hint?.cards.length === 0)

  const advice = $derived.by(() => {
    if (!myTurn) return waitingAdvice(view)
    return shown && idle ? shown.words : turnAdvice(view, picking.picked.length)
  })

  $effect.pre(() => {
    if (layout) picking.clear()
  })

  travelCards({
    root: () => root,
    groups: () => [...draft, hand],
    from: (before) => (before ? dragging.startOf(before) : { x: innerWidth / 2, y: 0 }),
  })

  async function furtherHint(): Promise<void> {
    if (shown?.step) await picking.send(shown.step)
    else if (shown?.more) stage = shown.more.stage
    else {
      stage = 'whether'
      await askHint?.()
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase()
    if (key === 'escape') picking.clear()
    if (!myTurn || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return
    event.preventDefault()
    void picking.send({ type: key === 'y' || event.shiftKey ? 'redo' : 'undo' })
  }
</script>

<svelte:window {onkeydown} />

<div class="frame">
  <HandFrame title={myTurn ? 'Your turn' : waitingWords(view, personOf)} subtitle={advice}>
    <div class="bench" bind:this={root}>
      <DraftTable {view} {picking} {dragging} hint={shown} enabled={myTurn} />
      <OwnCards
        cards={hand}
        drawn={view.drawn}
        {picking}
        {dragging}
        hint={shown}
        enabled={myTurn}
        likely={idle && !isLegal && !shown}
      />
    </div>
    {#snippet actions()}
      {#if myTurn}
        <Tools {view} {picking}>
          {#if askHint}
            <Button
              small
              primary={hinting}
              likely={idle && hinting}
              disabled={shown !== null && !hinting}
              onclick={furtherHint}
            >
              {shown?.step ? 'Do it' : (shown?.more?.label ?? 'Hint')}
            </Button>
          {/if}
        </Tools>
      {/if}
      <div class="turn">
        {#if picking.picked.length > 0}
          <!-- The table's own place for a new group may have scrolled out of reach. -->
          <Button onclick={() => picking.put('new')}>Start a group</Button>
        {:else}
          <Button small onclick={() => sorting.toggle()}>
            Sort by {sorting.bySuit ? 'rank' : 'suit'}
          </Button>
          {#if myTurn}
            <Button
              small={view.draft !== null}
              likely={idle && noPlay}
              onclick={() => move({ type: 'draw' })}
            >
              {drawLabel(view)}
            </Button>
            <Button
              primary
              likely={idle && isLegal && !hinting}
              disabled={!isLegal}
              onclick={() => move({ type: 'lay', table: draft })}
            >
              Done
            </Button>
          {/if}
        {/if}
      </div>
    {/snippet}
  </HandFrame>
</div>
{#if dragging.at}<Carried cards={picking.spots.map(({ card }) => card)} at={dragging.at} />{/if}

<style>
  .frame {
    height: 100%;
  }

  /* Advice that wraps must not push the table away from under a finger. */
  @media (max-aspect-ratio: 1) {
    .frame :global([role='status'] p) {
      min-height: 2.5em;
    }
  }

  @media (max-height: 620px) {
    .frame :global([role='status'] h2) {
      font-size: 1.1rem;
    }

    .frame :global([role='status'] p) {
      font-size: var(--small);
    }
  }

  .bench {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    min-height: 0;
    container-type: size;
  }

  .turn {
    display: flex;
    flex: 1 1 18rem;
    gap: 0.4rem;
  }

  .turn > :global(button) {
    flex: 1;
    padding-inline: 0.3rem;
  }
</style>
