<!-- @component The cards in hand. Their rows overlap, to leave the table its room. -->
<script lang="ts">
  import type { Card } from '../../../../games/machiavelli/cards'
  import type { Dragging } from './dragging.svelte'
  import { among, starredAt, type ShownHint } from './hinting'
  import Pickable from './Pickable.svelte'
  import type { Picking } from './picking.svelte'

  interface Props {
    cards: readonly Card[]
    drawn: readonly Card[]
    picking: Picking
    dragging: Dragging
    hint: ShownHint | null
    enabled: boolean
    /** The cursor starts on the first card. */
    likely: boolean
  }

  const { cards, drawn, picking, dragging, hint, enabled, likely }: Props = $props()

  let shownHeight = $state(0)
  let fullHeight = $state(0)

  // A big hand keeps to two rows, for as long as its cards stay wide enough for a finger.
  const columns = $derived(Math.max(5, Math.min(cards.length, 8), Math.ceil(cards.length / 2)))
  const starred = $derived(among(cards, starredAt(hint, 'hand')))
  const fresh = $derived(among(cards, drawn))
</script>

<div
  class={['hand', { scrolls: fullHeight > shownHeight + 1 }]}
  role="group"
  aria-label="Your cards"
  data-place="hand"
  style:--columns={columns}
  bind:offsetHeight={shownHeight}
>
  <div class="cards" bind:offsetHeight={fullHeight}>
    {#each cards as card, index (index)}
      {const position = $derived({ place: 'hand', index } as const)}
      <div class="card" data-card>
        <Pickable
          {card}
          mark={starred[index] ? 'hinted' : fresh[index] ? 'drawn' : null}
          {position}
          {picking}
          {dragging}
          {enabled}
          stop
          likely={likely && index === 0}
          ontap={() => picking.toggle(position)}
        />
      </div>
    {/each}
  </div>
</div>

<style>
  .hand {
    --card-width: max(44px, min(3.8rem, 92cqw / var(--columns), 16cqh));
    --row: calc(var(--card-width) * 1.12);
    flex: none;
    max-height: 45%;
  }

  .scrolls {
    --card-touch: pan-y;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: calc(var(--card-width) / 16);
    min-height: calc(var(--card-width) * 1.55);
    padding: calc(var(--card-width) * 0.15) 0 calc(var(--card-width) * 1.4 - var(--row));
  }

  .card {
    position: relative;
    height: var(--row);
  }
</style>
