<!-- @component The green table, filling its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { round = false, children }: { round?: boolean; children: Snippet } = $props()
</script>

<div class={['felt', { round }]} data-felt>{@render children()}</div>

<style>
  .felt {
    position: relative;
    width: 100%;
    height: 100%;
    min-height: 0;
    border: 0.35rem solid #3f2a1a;
    border-radius: 2.6rem;
    background: radial-gradient(ellipse at 50% 45%, var(--felt) 10%, var(--felt-dark) 85%);
    box-shadow: 0 0 0 0.09rem #b98c42;
  }

  .round {
    border-radius: 7rem;
  }
</style>
