<script lang="ts">
  import type { Machiavelli } from '../../../games/machiavelli/types'
  import Button from '../../ui/Button.svelte'
  import ButtonRow from '../../ui/ButtonRow.svelte'
  import type { HostProps } from '../screens'

  const { move }: HostProps<Machiavelli> = $props()
</script>

<ButtonRow label="Host">
  <Button onclick={() => move({ type: 'end-match' })}>End the match</Button>
  <Button primary likely onclick={() => move({ type: 'next-deal' })}>Next deal</Button>
</ButtonRow>
