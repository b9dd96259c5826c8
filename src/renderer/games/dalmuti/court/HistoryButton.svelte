<script lang="ts">
  import type { Court } from '../../../../games/dalmuti/court'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import type { PersonOf } from '../../screens'
  import History from './History.svelte'

  const { court, personOf }: { court: Court; personOf: PersonOf } = $props()

  let open = $state(false)
</script>

<Button onclick={() => (open = true)}>History</Button>
{#if open}
  <Dialog title="Who held which rank" onclose={() => (open = false)}>
    <History {court} {personOf} />
  </Dialog>
{/if}
