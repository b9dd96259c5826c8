<script lang="ts">
  import type { Sentence } from './sentence'

  const { sentence }: { sentence: Sentence } = $props()
</script>

{#each sentence as part, index (index)}{#if typeof part === 'string'}{part}{:else}<bdi>
      {part.name}
    </bdi>{/if}{/each}

<style>
  bdi {
    color: var(--gold);
    font-weight: 700;
  }
</style>
