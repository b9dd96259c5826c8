<!-- @component What the four colours of a Buzz! handset do, in their order from the top. -->
<script lang="ts">
  const { covers = false }: { covers?: boolean } = $props()

  const buttons = $derived([
    { name: 'Blue', colour: '#6db3ff', does: 'back' },
    { name: 'Orange', colour: '#ff9f45', does: 'next' },
    { name: 'Green', colour: '#6fd67a', does: 'choose' },
    ...(covers ? [{ name: 'Yellow', colour: '#ffe14d', does: 'show or cover' }] : []),
  ])
</script>

<ul aria-label="Handset buttons">
  {#each buttons as { name, colour, does } (name)}
    <li><b style:color={colour}>{name}</b> {does}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.8rem;
    font-size: var(--small);
  }
</style>
