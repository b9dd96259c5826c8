<!-- @component Turns the pages of a long list, which a handset could not scroll. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte'

  interface Props {
    /** The index of the first item shown. */
    first: number
    size: number
    total: number
    /** What is counted: "Games". */
    label: string
    onturn: (first: number) => void
  }

  const { first, size, total, label, onturn }: Props = $props()
</script>

{#if total > size}
  <nav aria-label="Pages">
    <Button
      small
      aria-label="Previous page"
      disabled={first === 0}
      onclick={() => onturn(Math.max(0, first - size))}
    >
      ‹
    </Button>
    <span class="muted">{label} {first + 1}–{Math.min(total, first + size)} of {total}</span>
    <Button
      small
      aria-label="Next page"
      disabled={first + size >= total}
      onclick={() => onturn(Math.min(total - size, first + size))}
    >
      ›
    </Button>
  </nav>
{/if}

<style>
  nav {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.7rem;
    font-size: var(--small);
    white-space: nowrap;
  }

  nav :global(button) {
    width: 2.6rem;
    font-size: 1.4rem;
  }
</style>
