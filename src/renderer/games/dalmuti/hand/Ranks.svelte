<!-- @component A hand, as a fan for each rank. -->
<script lang="ts">
  import { countOf, type Card as CardName } from '../../../../games/dalmuti/cards'
  import CardButton from '../../../ui/CardButton.svelte'
  import CardSpread from '../../../ui/CardSpread.svelte'
  import { glide, pop } from '../../../ui/motion'
  import Card from '../Card.svelte'
  import { rankLabel } from '../words'
  import { isComplete, likeliest, objectionTo, type Task } from './choosing'

  interface Props {
    cards: readonly CardName[]
    chosen: readonly CardName[]
    task: Task | null
    /** Play is waiting for this choice. */
    due: boolean
    ontap: (card: CardName) => void
  }

  const { cards, chosen, task, due, ontap }: Props = $props()

  /** How much of a card shows beside the next, in card widths: enough for its number. */
  const stepOf = (card: CardName): number => (card.length > 1 ? 0.52 : 0.4)

  const fans = $derived(
    [...new Set(cards)].map((card) => {
      const count = countOf(card, cards)
      return { card, count, raised: countOf(card, chosen), step: Math.min(stepOf(card), 3 / count) }
    }),
  )
  const likely = $derived(
    due && task && !isComplete(chosen, task) ? likeliest(chosen, cards, task) : null,
  )
</script>

<CardSpread
  label="Your cards"
  items={fans.map(({ count, step }) => 1 + step * (count - 1))}
  minPx={44}
>
  {#each fans as { card, count, raised, step }, index (card)}
    <div animate:glide in:pop={{ delay: index * 40 }}>
      <CardButton
        disabled={!task}
        dimmed={objectionTo(card, cards, task) !== null}
        likely={card === likely}
        onclick={() => ontap(card)}
      >
        <span class="spoken">{rankLabel(card, count, raised)}</span>
        {#each { length: count }, at (at)}
          {const marked = $derived(at >= count - raised)}
          <span
            class={['card', { marked }]}
            aria-hidden="true"
            style:margin-left={at > 0 ? `calc(var(--card-width) * ${step - 1})` : null}
          >
            <Card {card} {marked} overlapped={at < count - 1} />
          </span>
        {/each}
      </CardButton>
    </div>
  {/each}
</CardSpread>

<style>
  .card {
    transition: transform 120ms;
  }

  .marked {
    transform: translateY(-8%);
  }
</style>
