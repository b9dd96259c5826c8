<!-- @component What each type in the trick adds up to. Ten looks like any other number. -->
<script lang="ts">
  import { typeOf } from '../../../games/thamuta/cards'
  import { cardsOf, totalOf, type Trick } from '../../../games/thamuta/trick'
  import TypeLabel from './TypeLabel.svelte'
  import { TYPE_NAMES } from './names'

  const { trick }: { trick: Trick } = $props()
</script>

<ul aria-label="Running totals">
  {#each new Set(cardsOf(trick).map(typeOf)) as type (type)}
    <li>
      <span class="spoken">{TYPE_NAMES[type]}</span>
      <TypeLabel {type} text={totalOf(trick, type)} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    gap: 0.35rem;
    height: 2rem;
  }

  li {
    display: flex;
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--room);
    font-size: 1.25rem;
  }
</style>
