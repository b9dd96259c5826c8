<!-- @component One setting, as a row of buttons of which one is chosen. -->
<script lang="ts" generics="Value">
  import Button from './Button.svelte'

  interface Props {
    label: string
    help?: string
    choices: readonly (readonly [value: Value, label: string])[]
    value: Value
    onchoose: (value: Value) => void
  }

  const { label, help, choices, value, onchoose }: Props = $props()
</script>

<div class="choice" role="group" aria-label={label}>
  <div class="words">
    <h3>{label}</h3>
    {#if help}<p class="muted">{help}</p>{/if}
  </div>
  <div class="buttons">
    {#each choices as [choice, words] (choice)}
      <Button small pressed={choice === value} onclick={() => onchoose(choice)}>{words}</Button>
    {/each}
  </div>
</div>

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 1rem;
  }

  /* A rule leads the eye from the words to their buttons, across a wide dialog. */
  :global(.choice) + .choice {
    margin-top: -0.4rem;
    padding-top: 0.35rem;
    border-top: 0.05rem solid var(--edge);
  }

  .words {
    flex: 1 1 16rem;
  }

  h3 {
    font-size: 1rem;
  }

  p {
    font-size: var(--small);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
</style>
