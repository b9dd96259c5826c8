<!-- @component Both Jesters, shown to the table. -->
<script lang="ts">
  import { JESTER } from '../../../../games/dalmuti/cards'
  import type { Revolution } from '../../../../games/dalmuti/court'
  import { pop } from '../../../ui/motion'
  import Card from '../Card.svelte'
  import { revolutionEffect, revolutionName } from '../words'

  const { revolution }: { revolution: Revolution } = $props()
</script>

<div class="jesters" in:pop|global={{ ms: 600 }}>
  <span><Card card={JESTER} marked showing={0.5} /></span>
  <span><Card card={JESTER} marked showing={0.5} /></span>
</div>
<h2 class="display" in:pop|global={{ ms: 600, delay: 250 }}>{revolutionName(revolution)}!</h2>
<p>{revolutionEffect(revolution)}</p>

<style>
  .jesters {
    --card-width: 4.7rem;
    display: flex;
    margin-bottom: 0.4rem;
  }

  span {
    rotate: -10deg;
  }

  span + span {
    rotate: 10deg;
  }

  h2 {
    font-size: 2.5rem;
    line-height: 1;
  }

  p {
    font-size: 1.2rem;
  }
</style>
