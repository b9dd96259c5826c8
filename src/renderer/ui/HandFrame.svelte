<!-- @component A hand: what its player can do now, their cards, and their buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    subtitle?: string
    /** A column that takes the room that is left. */
    children?: Snippet
    /** A wrapping row below the cards, or a column beside them on a phone held sideways. */
    actions?: Snippet
  }

  const { title, subtitle, children, actions }: Props = $props()
</script>

<div class="frame">
  <div class="heading" role="status" aria-label="What you can do">
    <h2>{title}</h2>
    <p class="muted">{subtitle}</p>
  </div>
  <div class="cards">{@render children?.()}</div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .frame {
    display: grid;
    grid-template: 'heading' auto 'cards' minmax(0, 1fr) 'actions' auto / minmax(0, 1fr);
    gap: 0.6rem;
    height: 100%;
  }

  .heading {
    grid-area: heading;
  }

  h2 {
    font-size: 1.35rem;
  }

  p {
    min-height: 1.25em;
    font-size: 1.05rem;
  }

  .cards {
    display: flex;
    flex-direction: column;
    grid-area: cards;
    gap: 0.6rem;
    min-height: 0;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    gap: 0.5rem;
  }

  .actions > :global(*) {
    flex-grow: 1;
  }

  @media (max-height: 480px) and (min-width: 560px) {
    .frame {
      grid-template: 'cards heading' auto 'cards actions' minmax(0, 1fr) / minmax(0, 1fr) 13.5rem;
    }

    .actions {
      align-content: safe end;
      overflow-y: auto;
    }
  }
</style>
