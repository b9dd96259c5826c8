<script lang="ts">
  import type { Press } from '../../../games/contract'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { capitalised } from '../../ui/words'
  import { useShell } from '../shell.svelte'
  import { allBuzzers, useBuzzers } from './channel'

  const { onagain, onclose }: { onagain: () => void; onclose: () => void } = $props()

  const SHORTEST_WAIT_MS = 1500

  const shell = useShell()
  const buzzers = useBuzzers()
  let isShown = $state(false)

  const { started, early, race } = $derived(
    buzzers.status?.practice ?? { started: false, early: [], race: null },
  )
  const signal = $derived.by(() => {
    const [first] = race?.presses ?? []
    if (!isShown) return 'Wait for it…'
    if (!first) return 'Slam!'
    return `${nameOf(first.player)} wins${race?.tied.length ? ' by lot' : ''}`
  })

  function nameOf(id: string): string {
    const { holder, label = 'unplugged' } =
      allBuzzers(buzzers).find((buzzer) => buzzer.id === id) ?? {}
    return shell.seats.find((seat) => seat.id === holder)?.name ?? capitalised(label)
  }

  function marginOf({ player, behindMs }: Press, place: number): string {
    if (race?.tied.includes(player)) return 'tied'
    return place === 0 ? 'first' : `+${behindMs} ms`
  }

  function again(): void {
    isShown = false
    onagain()
  }

  $effect(() => {
    if (isShown) {
      // A task queued from a frame's callback runs once that frame has been drawn.
      requestAnimationFrame(() => setTimeout(() => void buzzers.request({ type: 'painted' })))
      return
    }
    const wait = setTimeout(() => (isShown = true), SHORTEST_WAIT_MS * (1 + Math.random()))
    return () => clearTimeout(wait)
  })
</script>

<Dialog title="Practice race" closeLabel="Done" {onclose}>
  <p class={['signal', 'display', { go: isShown && !race }]} role="status">{signal}</p>
  <ol aria-label="Finishers">
    {#each race?.presses ?? [] as press, place (press.player)}
      <li>
        <bdi>{nameOf(press.player)}</bdi>
        <span class="muted">{press.reactionMs} ms</span>
        <b>{marginOf(press, place)}</b>
      </li>
    {/each}
    {#each early as buzzer (buzzer)}
      <li><bdi>{nameOf(buzzer)}</bdi> <b class="early">too early</b></li>
    {/each}
  </ol>

  {#snippet aside()}
    <Button disabled={!started} onclick={again}>Race again</Button>
  {/snippet}
</Dialog>

<style>
  .signal {
    display: grid;
    flex: none;
    place-items: center;
    height: 7rem;
    border-radius: 1rem;
    background: var(--felt-dark);
    font-size: 2.2rem;
    text-align: center;
  }

  .go {
    background: var(--gold);
    color: var(--ink);
    font-size: 4.5rem;
  }

  ol {
    flex: none;
    min-height: 8rem;
    font-size: 1.2rem;
  }

  li {
    display: grid;
    grid-template-columns: 1fr 7rem 7rem;
    padding: 0.2rem 0.6rem;
    text-align: right;
  }

  bdi {
    text-align: left;
  }

  .early {
    grid-column: span 2;
    color: var(--alarm);
  }
</style>
