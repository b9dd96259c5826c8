<!-- @component A group of the draft. To the cursor it is one stop, until it is opened. -->
<script lang="ts">
  import type { Card, Group } from '../../../../games/machiavelli/cards'
  import { isMeld } from '../../../../games/machiavelli/melds'
  import type { Change } from '../../../../games/machiavelli/trace'
  import Fan from '../Fan.svelte'
  import { FINGER_PX } from '../layout'
  import { groupName } from '../words'
  import type { Dragging } from './dragging.svelte'
  import { among, starredAt, type ShownHint } from './hinting'
  import Pickable from './Pickable.svelte'
  import type { Picking } from './picking.svelte'

  interface Props {
    group: Group
    place: number
    changes: readonly Change[]
    picking: Picking
    dragging: Dragging
    hint: ShownHint | null
    enabled: boolean
  }

  const { group, place, changes, picking, dragging, hint, enabled }: Props = $props()

  let element = $state<HTMLElement>()
  let byFinger = $state(false)

  const isOpen = $derived(picking.opened === place)
  const hasPicked = $derived(picking.picked.some((at) => at.place === place))
  const starred = $derived(among(group, starredAt(hint, place)))
  const wantsSeeing = $derived(isOpen || !isMeld(group) || starred.includes(true))
  const ringed = $derived(hint?.step?.to === place || (dragging.over === place && !hasPicked))

  /** A fanned card can be too narrow for a finger, and then the first tap spreads the group. */
  function tap(index: number): void {
    const step = element?.querySelector('[data-card]')?.clientWidth ?? 0
    if (byFinger && !isOpen && step < FINGER_PX && group.length > 1) picking.opened = place
    else picking.toggle({ place, index })
  }

  function bringIntoView(): void {
    element?.scrollIntoView({ block: 'nearest' })
  }

  $effect(() => {
    if (wantsSeeing) bringIntoView()
  })
</script>

<div
  class={['group', { ringed, open: isOpen }]}
  data-place={place}
  role="presentation"
  bind:this={element}
  onpointerdown={({ pointerType }) => (byFinger = pointerType === 'touch')}
>
  <Fan {group} spread={isOpen && byFinger}>
    {#snippet face(card: Card, index: number)}
      <Pickable
        {card}
        mark={starred[index] ? 'hinted' : (changes[index] ?? null)}
        position={{ place, index }}
        {picking}
        {dragging}
        {enabled}
        stop={(isOpen || hasPicked) && !picking.accepts(place)}
        likely={isOpen && index === 0 && picking.picked.length === 0}
        ontap={() => tap(index)}
      />
    {/snippet}
  </Fan>
  {#if picking.accepts(place)}
    <button
      type="button"
      class="target"
      aria-label="Put with {groupName(group)}"
      data-likely={picking.likeliest === place ? '' : undefined}
      onclick={() => picking.put(place)}
    ></button>
  {:else if enabled && !isOpen && !hasPicked}
    <button
      type="button"
      class="spoken"
      aria-label="Pick from {groupName(group)}"
      onfocus={bringIntoView}
      onclick={() => (picking.opened = place)}
    ></button>
  {/if}
</div>

<style>
  .group {
    position: relative;
    max-width: 100%;
    border-radius: calc(var(--card-width) / 6);
  }

  .open {
    background: #ffffff26;
  }

  /* A pointer reaches the cards directly, so only the cursor needs the button that opens a group. */
  .group:has(> .spoken:is(:focus-visible, [data-cursor])) {
    outline: max(3px, 0.16rem) solid #fff;
    outline-offset: -2px;
  }

  .spoken {
    top: 0;
  }

  .target {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: inherit;
    outline-offset: -2px;
    box-shadow: inset 0 0 0 2px #fbf6e866;
  }

  .ringed {
    background: #f2c56644;
    box-shadow: inset 0 0 0 max(3px, 0.14rem) var(--gold);
  }

  @media (hover: hover) {
    .target:hover {
      box-shadow: inset 0 0 0 max(3px, 0.14rem) var(--gold);
    }
  }
</style>
