<!-- @component The cards being dragged. -->
<script lang="ts">
  import type { Card } from '../../../../games/machiavelli/cards'
  import { FAN_STEP } from '../layout'
  import PlayingCard from '../PlayingCard.svelte'
  import type { Point } from '../travel.svelte'

  const { cards, at }: { cards: readonly Card[]; at: Point } = $props()
</script>

<div
  aria-hidden="true"
  style:grid-auto-columns="calc(var(--card-width) * {FAN_STEP})"
  style:transform="translate({at.x}px, {at.y}px) translate(-90%, -80%) rotate(-4deg)"
>
  {#each cards as card, index (index)}<PlayingCard {card} />{/each}
</div>

<style>
  div {
    --card-width: 3.4rem;
    position: fixed;
    top: 0;
    left: 0;
    z-index: 5;
    display: grid;
    grid-auto-flow: column;
    pointer-events: none;
  }
</style>
