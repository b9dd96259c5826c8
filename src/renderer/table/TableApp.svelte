<!-- @component The TV: the lobby or the game, with notices below and dialogs above. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { dialogTopic } from '../../protocol/room'
  import { provideConnection, type Connection } from '../link/connection.svelte'
  import { EventFeed } from '../link/event-feed'
  import { startScreen } from '../link/screen-basics.svelte'
  import { providePresence } from '../ui/presence'
  import { setVolume } from '../ui/sound'
  import Toast from '../ui/Toast.svelte'
  import { onFirstPaint } from './first-paint'
  import Lobby from './lobby/Lobby.svelte'
  import Notices from './Notices.svelte'
  import { provideShell, Shell } from './shell.svelte'

  const { connection: given }: { connection: Connection } = $props()

  const connection = provideConnection(untrack(() => given))
  const shell = provideShell(new Shell(connection))
  const menu = connection.channel<typeof dialogTopic>('dialog')
  const feed = new EventFeed()
  startScreen(connection)

  let beyond = $state.raw<typeof import('./beyond-lobby')>()
  let hasPainted = $state(false)
  const isReady = $derived(shell.match ? beyond !== undefined : shell.table.status === null)

  providePresence({
    statusOf: (player) => {
      const seat = shell.seats.find(({ id }) => id === player)
      if (seat?.standIn) return 'bot plays'
      return seat?.away ? 'away' : null
    },
    isPressing: (player) => shell.match?.pressing.includes(player) ?? false,
  })

  $effect(() => onFirstPaint(() => (hasPainted = true)))
  $effect(() => {
    if (beyond || !(hasPainted || shell.match)) return
    void import('./beyond-lobby').then((loaded) => (beyond = loaded))
  })
  $effect(() => shell.table.onChange((match, before) => feed.follow(match, before)))
  $effect(() => menu.onChange((asked) => (shell.dialog = asked?.dialog ?? null)))
  $effect(() => {
    const { volume = 0, muted = true } = shell.preferences.status ?? {}
    setVolume(muted ? 0 : volume)
  })
</script>

<!-- The lobby is laid out unseen while the main process is still loading. -->
<main class={{ unseen: !isReady }}>
  <div class="screen">
    {#if beyond && shell.dialog === 'records' && shell.match?.outcome !== null}
      <beyond.Records onclose={() => (shell.dialog = null)} />
    {:else if beyond && shell.match}
      {#key shell.match.id}<beyond.Game match={shell.match} onEvent={feed.onEvent} />{/key}
    {:else}
      <Lobby />
    {/if}
  </div>
  <Notices />
</main>
{#if beyond}<beyond.Dialogs />{/if}
{#if shell.toaster.text}<Toast text={shell.toaster.text} />{/if}

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .unseen {
    visibility: hidden;
  }

  .screen {
    flex: 1;
    min-height: 0;
  }
</style>
