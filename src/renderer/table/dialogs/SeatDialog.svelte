<script lang="ts">
  import { untrack } from 'svelte'
  import { BOT_LEVELS, type BotLevel } from '../../../games/contract'
  import { animalName, ANIMALS, MAX_NAME_LENGTH } from '../../../games/people'
  import type { Seat } from '../../../protocol/seats'
  import Avatar from '../../ui/Avatar.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { capitalised } from '../../ui/words'
  import SeatBuzzer from '../buzzers/SeatBuzzer.svelte'
  import SeatPhone from '../phones/SeatPhone.svelte'
  import { useShell } from '../shell.svelte'

  const { seat, onclose }: { seat: Seat; onclose: () => void } = $props()

  const shell = useShell()
  const player = untrack(() => seat.id)
  const isMidGame = $derived(shell.match !== null && shell.match.outcome === null)
  const position = $derived(shell.seats.findIndex(({ id }) => id === player) + 1)

  /** Null while the field only shows the seat's name. */
  let typed = $state<string | null>(null)

  function rename(name: string): void {
    typed = name
    if (name.trim() !== '') void shell.askLobby({ type: 'rename', player, name })
  }
</script>

<Dialog title={seat.name} closeLabel="Done" {onclose}>
  <label>
    <span><b>Name</b> <span class="muted">up to {MAX_NAME_LENGTH} letters</span></span>
    <input
      type="text"
      maxlength="100"
      bind:value={() => typed ?? seat.name, rename}
      onfocus={({ currentTarget }) => currentTarget.select()}
      onblur={() => (typed = null)}
      onkeydown={(event) => {
        if (event.key !== 'Enter') return
        // Or the same press would click the seat, which gets the focus back.
        event.preventDefault()
        onclose()
      }}
    />
  </label>

  <div class="animals" role="group" aria-label="Animal">
    {#each ANIMALS as animal (animal)}
      <button
        type="button"
        aria-label={animalName(animal)}
        aria-pressed={animal === seat.animal}
        onclick={() => shell.askLobby({ type: 'choose-animal', player, animal })}
      >
        <Avatar person={{ animal, bot: null }} />
      </button>
    {/each}
  </div>

  {#if seat.bot}
    <Choice
      label="Level"
      choices={BOT_LEVELS.map((level) => [level, capitalised(level)] as const)}
      value={seat.bot}
      onchoose={(level: BotLevel) => shell.askLobby({ type: 'choose-level', player, level })}
    />
  {:else if isMidGame || seat.standIn}
    <Choice
      label="Who plays"
      choices={[
        [false, 'They do'],
        [true, 'A bot stands in'],
      ]}
      value={seat.standIn}
      onchoose={(standIn: boolean) => shell.askLobby({ type: 'stand-in', player, standIn })}
    />
  {/if}

  {#if !seat.bot}<SeatBuzzer {seat} /><SeatPhone {seat} />{/if}

  {#if !isMidGame && shell.seats.length > 1}
    <div class="row">
      <b>Seat {position} of {shell.seats.length}, clockwise</b>
      <Button small onclick={() => shell.askLobby({ type: 'shift', player, by: -1 })}>
        Move earlier
      </Button>
      <Button small onclick={() => shell.askLobby({ type: 'shift', player, by: 1 })}>
        Move later
      </Button>
    </div>
  {/if}

  {#snippet aside()}
    <Button onclick={() => shell.askLobby({ type: 'remove', player })}>Leave the table</Button>
  {/snippet}
</Dialog>

<style>
  label,
  .row {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  label > span,
  .row > b {
    flex: 1;
  }

  input {
    flex: 1.2;
    font-size: 1.2rem;
  }

  .animals {
    --avatar-size: 2.6rem;
    display: flex;
    justify-content: space-between;
  }

  .animals button {
    display: grid;
    border-radius: 0.6rem;
  }

  [aria-pressed='true'] {
    box-shadow:
      0 0 0 0.12rem var(--panel),
      0 0 0 0.3rem var(--gold);
  }
</style>
