<!-- @component Takes the cards left in each hand: one tap a player, then on to the next. -->
<script lang="ts">
  import type { PlayerId } from '../../../../games/contract'
  import { itemAt } from '../../../../games/lists'
  import type { Move } from '../../../../games/machiavelli/real-cards/types'
  import type { ByPlayer } from '../../../../games/machiavelli/types'
  import Button from '../../../ui/Button.svelte'
  import type { PersonOf, Send } from '../../screens'
  import ButtonRow from '../ButtonRow.svelte'

  interface Props {
    players: readonly PlayerId[]
    cardsLeft: ByPlayer<number>
    personOf: PersonOf
    move: Send<Move>
  }

  const { players, cardsLeft, personOf, move }: Props = $props()

  const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

  let seat = $state(0)
  let tens = $state(0)
  let allCounted = $state(false)

  const player = $derived(itemAt(players, seat))

  function nextPlayer(): void {
    allCounted = seat === players.length - 1
    seat = (seat + 1) % players.length
    tens = 0
  }

  function count(cards: number): void {
    void move({ type: 'count', player, cards })
    nextPlayer()
  }
</script>

<ButtonRow label="Cards left for {personOf(player).name}">
  <p><bdi>{personOf(player).name}</bdi> has</p>
  {#each DIGITS as digit (digit)}
    <Button small likely={digit === 0 && !allCounted} onclick={() => count(tens + digit)}>
      {tens + digit}
    </Button>
  {/each}
  <Button small onclick={() => (tens = (tens + 10) % 100)}>More</Button>
  <Button small onclick={nextPlayer}>Keep {cardsLeft[player]}</Button>
  <Button primary likely={allCounted} onclick={() => move({ type: 'score' })}>Score</Button>
</ButtonRow>

<style>
  p {
    min-width: 11rem;
    font-size: 1.05rem;
    text-align: center;
  }

  bdi {
    color: var(--gold);
    font-weight: 700;
  }
</style>
