<!-- @component Offers the latest unfinished game in the lobby, and any others in a dialog. -->
<script lang="ts">
  import type { UnfinishedGame as Game, unfinishedTopic } from '../../../protocol/saves'
  import { useChannel } from '../../link/connection.svelte'
  import Button from '../../ui/Button.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { useShell } from '../shell.svelte'
  import { useAsk } from './ask'
  import UnfinishedGame from './UnfinishedGame.svelte'

  /** With this many seats the lobby has no room for the bar. */
  const CROWD = 4

  const shell = useShell()
  const unfinished = useChannel<typeof unfinishedTopic>('unfinished')
  const ask = useAsk(unfinished)

  let listsAll = $state(false)
  let ending = $state<string | null>(null)

  const games = $derived(unfinished.status ?? [])

  function end(): void {
    if (ending !== null) void ask({ type: 'end', id: ending })
    ending = null
  }
</script>

{#snippet offer(game: Game, inLobby: boolean)}
  <UnfinishedGame
    {game}
    likely={inLobby && shell.seats.length === 0}
    oncontinue={() => ask({ type: 'continue', id: game.id })}
  >
    {#if inLobby && games.length > 1}
      <Button small onclick={() => (listsAll = true)}>All {games.length}</Button>
    {:else}
      <Button small onclick={() => (ending = game.id)}>End it</Button>
    {/if}
  </UnfinishedGame>
{/snippet}

{#if games[0]}
  {#if shell.seats.length < CROWD}
    <section aria-label="Unfinished game">{@render offer(games[0], true)}</section>
  {:else}
    <div><Button small primary onclick={() => (listsAll = true)}>Continue a game…</Button></div>
  {/if}
  {#if listsAll}
    <Dialog title="Unfinished games" wide onclose={() => (listsAll = false)}>
      {#each games as game (game.id)}{@render offer(game, false)}{/each}
    </Dialog>
  {/if}
{/if}

{#if ending !== null}
  <Confirm
    question="End this game for good?"
    consequence="It cannot be continued after this. Deals that were finished stay in the records."
    action="End the game"
    onconfirm={end}
    oncancel={() => (ending = null)}
  />
{/if}

<style>
  /* Beside the lobby's title. */
  div {
    position: absolute;
    top: 1.4rem;
    left: 13.8rem;
  }
</style>
