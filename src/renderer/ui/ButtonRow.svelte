<!-- @component A centred row of buttons that wraps, such as the host’s. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { label, children }: { label: string; children: Snippet } = $props()
</script>

<div role="group" aria-label={label}>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
  }
</style>
