<!-- @component A card that can be tapped or dragged. -->
<script lang="ts">
  import type { Card } from '../../../../games/machiavelli/cards'
  import CardButton from '../../../ui/CardButton.svelte'
  import type { Mark } from '../marks'
  import PlayingCard from '../PlayingCard.svelte'
  import type { Dragging } from './dragging.svelte'
  import type { Picking, Position } from './picking.svelte'

  interface Props {
    card: Card
    mark: Mark
    position: Position
    picking: Picking
    dragging: Dragging
    enabled: boolean
    /** Whether the cursor and the Tab key stop here. */
    stop: boolean
    likely: boolean
    ontap: () => void
  }

  const { card, mark, position, picking, dragging, enabled, stop, likely, ontap }: Props = $props()

  const selected = $derived(picking.has(position))
</script>

<div class={{ selected, carried: selected && dragging.at }}>
  <CardButton
    {selected}
    {likely}
    disabled={!enabled}
    tabindex={stop ? 0 : -1}
    data-no-cursor={stop ? undefined : ''}
    onclick={ontap}
    onpointerdown={(down: PointerEvent) => {
      if (enabled) dragging.press(down, position)
    }}
  >
    <PlayingCard {card} {mark} />
  </CardButton>
</div>

<style>
  div {
    width: var(--card-width);
  }

  /* Where cards scroll, a finger scrolls up and down, and drags sideways or once it has picked. */
  div > :global(button:enabled) {
    cursor: grab;
    touch-action: var(--card-touch, none);
  }

  .selected {
    --card-touch: none;
  }

  .selected > :global(button[aria-pressed]) {
    transform: translateY(-12%);
    box-shadow: 0 0 0 max(4px, var(--card-width) / 14) var(--gold);
  }

  div > :global(button:is(:focus-visible, [data-cursor])) {
    z-index: 1;
  }

  .carried {
    opacity: 0.35;
  }
</style>
