<script lang="ts">
  import type { Dalmuti } from '../../../../games/dalmuti/types'
  import type { CoveredProps } from '../../screens'
  import PassButton from './PassButton.svelte'

  const { view, move, intend }: CoveredProps<Dalmuti> = $props()
</script>

{#if view.mayPass}<PassButton {view} {move} {intend} />{/if}
