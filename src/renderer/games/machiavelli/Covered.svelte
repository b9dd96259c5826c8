<script lang="ts">
  import { isTurnOf } from '../../../games/machiavelli/rules'
  import type { Machiavelli } from '../../../games/machiavelli/types'
  import { capitalised, counted } from '../../ui/words'
  import type { CoveredProps } from '../screens'
  import { waitingWords } from './words'

  const { view, me, personOf }: CoveredProps<Machiavelli> = $props()
</script>

<p role="status" aria-label="What you can do">
  <strong>{isTurnOf(view, me) ? 'Your turn' : waitingWords(view, personOf)}</strong>
  <span class="muted">{capitalised(counted(view.handSizes[me] ?? 0, 'card'))} in your hand</span>
</p>

<style>
  p {
    display: grid;
    gap: 0.3rem;
    overflow-wrap: anywhere;
    text-align: center;
  }

  strong {
    font-size: 1.35rem;
  }
</style>
