<!-- @component A question before something that cannot be undone. -->
<script lang="ts">
  import Button from './Button.svelte'
  import Dialog from './Dialog.svelte'

  interface Props {
    question: string
    consequence: string
    /** The words on the button that goes ahead. */
    action: string
    onconfirm: () => void
    oncancel: () => void
  }

  const { question, consequence, action, onconfirm, oncancel }: Props = $props()
</script>

<Dialog title={question} closeLabel="Cancel" onclose={oncancel}>
  <p>{consequence}</p>
  {#snippet actions()}
    <Button primary onclick={onconfirm}>{action}</Button>
  {/snippet}
</Dialog>
