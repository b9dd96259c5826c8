<script lang="ts">
  import Button from '../../../ui/Button.svelte'
  import PrintDialog from './PrintDialog.svelte'

  const { players }: { players: number } = $props()

  let isOpen = $state(false)
</script>

<Button small onclick={() => (isOpen = true)}>Print a deck</Button>
{#if isOpen}<PrintDialog seated={players} onclose={() => (isOpen = false)} />{/if}
