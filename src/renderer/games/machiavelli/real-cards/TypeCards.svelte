<script lang="ts">
  import { untrack } from 'svelte'
  import type { Desk, Move } from '../../../../games/machiavelli/real-cards/types'
  import { parseCards, parseTable, thirdCopy } from '../../../../games/machiavelli/written'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import { capitalised } from '../../../ui/words'
  import type { Send } from '../../screens'
  import { refusalWords } from './words'

  const { desk, move, onclose }: { desk: Desk; move: Send<Move>; onclose: () => void } = $props()

  /** Several times what both decks take to write. */
  const MAX_LENGTH = 2000

  let typedTable = $state(untrack(() => desk.table.map((group) => group.join(' ')).join(' | ')))
  let typedHand = $state(untrack(() => desk.hand.join(' ')))
  let trouble = $state('')

  async function enter(): Promise<void> {
    const [table, hand] = [parseTable(typedTable), parseCards(typedHand)]
    if (!table.ok) trouble = capitalised(table.refusal)
    else if (!hand.ok) trouble = capitalised(hand.refusal)
    else {
      const card = thirdCopy([...table.value.flat(), ...hand.value])
      if (card) trouble = refusalWords({ reason: 'third-copy', card })
      else if (await move({ type: 'enter', table: table.value, hand: hand.value })) onclose()
    }
  }
</script>

<Dialog title="Type the cards" closeLabel="Cancel" {onclose}>
  <p class="muted">
    Write a rank and a suit, like 7H, 10S or QD. Put | or a new line between groups.
  </p>
  <label>
    Table <textarea rows="4" maxlength={MAX_LENGTH} spellcheck="false" bind:value={typedTable}
    ></textarea>
  </label>
  <label>
    Hand <input type="text" maxlength={MAX_LENGTH} spellcheck="false" bind:value={typedHand} />
  </label>
  {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
  {#snippet actions()}<Button primary onclick={enter}>Check</Button>{/snippet}
</Dialog>

<style>
  label {
    display: grid;
    gap: 0.2rem;
  }

  textarea {
    resize: none;
  }

  .trouble {
    color: var(--alarm);
    overflow-wrap: anywhere;
  }
</style>
