<script lang="ts">
  import type { Dalmuti } from '../../../../games/dalmuti/types'
  import type { CoveredProps } from '../../screens'
  import PassButton from './PassButton.svelte'

  const { view, move, intend }: CoveredProps<Dalmuti> = $props()
</script>

{#if view.mayPass}<div><PassButton {view} {move} {intend} /></div>{/if}

<style>
  div {
    display: grid;
    width: 100%;
  }
</style>
