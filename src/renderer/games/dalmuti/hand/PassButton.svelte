<!-- @component Passes now, or queues a pass for when the turn comes. -->
<script lang="ts">
  import type { Intent, Move } from '../../../../games/dalmuti/schemas'
  import type { CoveredView } from '../../../../games/dalmuti/views'
  import Button from '../../../ui/Button.svelte'
  import type { Send } from '../../screens'

  interface Props {
    view: CoveredView
    move: Send<Move>
    intend: Send<Intent>
    likely?: boolean
  }

  const { view, move, intend, likely = false }: Props = $props()

  const { due, mayPass, passQueued } = $derived(view)
  const queues = $derived(!due || passQueued)

  function press(): Promise<boolean> {
    return queues ? intend({ type: 'queue-pass', on: !passQueued }) : move({ type: 'pass' })
  }
</script>

<Button disabled={!mayPass} pressed={queues ? passQueued : undefined} {likely} onclick={press}>
  {queues ? 'Pass on my turn' : 'Pass'}
</Button>
