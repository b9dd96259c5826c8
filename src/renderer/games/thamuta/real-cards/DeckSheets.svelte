<!-- @component What the window prints while this is in it: the deck and a rules card, nine to a page. -->
<script lang="ts">
  import type { Card } from '../../../../games/thamuta/cards'
  import type { Paper } from '../../../../protocol/printing'
  import PaperCard from './PaperCard.svelte'

  interface Props {
    deck: readonly Card[]
    rules: readonly { heading: string; text: string }[]
    paper: Paper
  }

  const { deck, rules, paper }: Props = $props()

  const PER_PAGE = 9
  const EDGES = [0, 1, 2, 3]

  const pages = $derived.by(() => {
    const cards = [...deck, 'rules' as const]
    const starts = [...cards.keys()].filter((index) => index % PER_PAGE === 0)
    return starts.map((start) => cards.slice(start, start + PER_PAGE))
  })

  function moveToBody(sheets: HTMLElement): () => void {
    document.body.append(sheets)
    return () => sheets.remove()
  }
</script>

<div>
  <div class="deck-sheets" {@attach moveToBody}>
    {#each pages as cards, page (page)}
      <section class={paper}>
        <div class="cards">
          {#each cards as card, index (index)}
            {#if card === 'rules'}
              <div class="rules">
                <h2 class="display">Thamuta</h2>
                <p>Deal equal shares: half is your hand, half a face-down pile.</p>
                {#each rules as { heading, text } (heading)}<p><b>{heading}.</b> {text}</p>{/each}
                <p><i>An idea by Pandaqi. Pictures from game-icons.net, CC BY 3.0.</i></p>
              </div>
            {:else}
              <PaperCard {card} />
            {/if}
          {/each}
          {#each EDGES as row (row)}
            {#each EDGES as column (column)}
              <span class="cut" style:--row={row} style:--column={column}></span>
            {/each}
          {/each}
        </div>
      </section>
    {/each}
  </div>
</div>

<style>
  .deck-sheets {
    display: none;
  }

  @media print {
    :global(:root:has(.deck-sheets)),
    :global(body:has(.deck-sheets)) {
      height: auto;
      overflow: visible;
      background: none;
      color: #000;
      color-scheme: light;
    }

    :global(body:has(.deck-sheets) > :not(.deck-sheets)) {
      display: none;
    }

    .deck-sheets {
      display: block;
    }
  }

  /* A hair short of the paper, so that rounding never spills onto another page. */
  section {
    display: grid;
    place-content: center;
    height: 296mm;
    break-inside: avoid;
  }

  .Letter {
    height: 279mm;
  }

  .cards {
    position: relative;
    display: grid;
    grid-template: repeat(3, 3.5in) / repeat(3, 2.5in);
  }

  .cut {
    position: absolute;
    top: calc(var(--row) * 3.5in);
    left: calc(var(--column) * 2.5in);
  }

  .cut::before,
  .cut::after {
    position: absolute;
    border: 0 solid #666;
    content: '';
    translate: -50% -50%;
  }

  .cut::before {
    width: 5mm;
    border-top-width: 1px;
  }

  .cut::after {
    height: 5mm;
    border-left-width: 1px;
  }

  .rules {
    display: grid;
    align-content: space-between;
    padding: 4mm 4.5mm;
    font-size: 7.5pt;
    line-height: 1.15;
  }

  h2 {
    font-size: 13pt;
  }
</style>
