<script lang="ts">
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { capitalised, numberWord } from '../../ui/words'
  import { useBuzzers } from './channel'
  import TroubleCard from './TroubleCard.svelte'

  const { onagain, onclose }: { onagain: () => void; onclose: () => void } = $props()

  const buzzers = useBuzzers()
  const teaching = $derived(buzzers.status?.teaching ?? ({ stage: 'rest' } as const))
  const isOver = $derived(teaching.stage === 'learned')

  /** Many big buttons type Enter or a space, which would otherwise click Cancel. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (!isOver && ['Enter', ' '].includes(event.key)) event.preventDefault()
  }
</script>

<svelte:window {onkeydowncapture} />

<Dialog title="Teach a button" wide closeLabel={isOver ? 'Done' : 'Cancel'} {onclose}>
  <div class="stage" role="status">
    {#if teaching.stage === 'rest'}
      <p class="display">Hands off for a moment</p>
      <p>Parlour is seeing what your joysticks and gamepads do at rest.</p>
    {:else if teaching.stage === 'press'}
      <p class="display">Tap the button {numberWord(teaching.needed)} times</p>
      <p>It can be on a joystick or a gamepad, or one that types a key.</p>
      <p class="display count">{teaching.presses} of {teaching.needed}</p>
    {:else}
      <p class="display">
        {capitalised(teaching.name)}
        {teaching.isNew ? 'is now a buzzer' : 'is a buzzer already'}
      </p>
      <p>Parlour will remember it. Press it in the lobby to join.</p>
    {/if}
  </div>
  {#each buzzers.status?.troubles ?? [] as trouble, index (index)}<TroubleCard {trouble} />{/each}

  {#snippet aside()}
    {#if isOver}<Button onclick={onagain}>Teach another</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .stage {
    display: grid;
    flex: none;
    align-content: center;
    gap: 0.5rem;
    min-height: 10rem;
    font-size: 1.1rem;
    text-align: center;
  }

  .display {
    font-size: 2.2rem;
  }

  .count {
    color: var(--gold);
  }
</style>
