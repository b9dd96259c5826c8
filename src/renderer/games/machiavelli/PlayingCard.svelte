<script lang="ts">
  import { rankOf, suitOf, type Card } from '../../../games/machiavelli/cards'
  import CardFace from '../../ui/CardFace.svelte'
  import { MARKS, type Mark } from './marks'
  import { cardName, rankIndex } from './names'
  import { SUIT_LOOKS } from './suits'

  const { card: written, mark = null }: { card: string; mark?: Mark } = $props()

  const card = $derived(written as Card)
  const badge = $derived(mark && MARKS[mark])
</script>

<CardFace
  label={badge ? `${cardName(card)}, ${badge.spoken}` : cardName(card)}
  index={rankIndex(rankOf(card))}
  layout="pips"
  marked={mark !== null && mark !== 'moved'}
  {...SUIT_LOOKS[suitOf(card)]}
>
  {#if badge}<span class={['badge', mark]}><badge.Icon /></span>{/if}
</CardFace>

<style>
  .badge {
    position: absolute;
    top: 7.7em;
    left: 0.45em;
    width: 3.3em;
    height: 3.3em;
    padding: 0.65em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }

  .moved {
    background: var(--muted);
    rotate: -90deg;
  }

  .hinted {
    padding: 0.35em;
    background: var(--ink);
    color: var(--gold);
  }
</style>
