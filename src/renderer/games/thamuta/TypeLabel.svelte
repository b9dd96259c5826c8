<!-- @component A type's picture and some words in its colour, for the dark room. -->
<script lang="ts">
  import type { CardType } from '../../../games/thamuta/cards'
  import { TYPE_LOOKS } from './looks'

  const { type, text }: { type: CardType; text: string | number } = $props()
  const look = $derived(TYPE_LOOKS[type])
</script>

<strong style:color={look.glow}><look.Art aria-hidden="true" />{text}</strong>

<style>
  strong {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
  }
</style>
