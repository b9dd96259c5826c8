<script lang="ts">
  const { text }: { text: string } = $props()
</script>

<!-- A popover, so that it shows above an open dialog. -->
<p
  role="alert"
  popover="manual"
  {@attach (toast: HTMLElement) => {
    if ('showPopover' in toast) toast.showPopover()
  }}
>
  {text}
</p>

<style>
  p {
    position: fixed;
    inset: 0.4rem 0.6rem auto;
    z-index: 10;
    width: fit-content;
    margin-inline: auto;
    padding: 0.6rem 1rem;
    border: 0;
    border-radius: 0.8rem;
    background: var(--alarm);
    color: var(--ink);
    font-size: 1.05rem;
    font-weight: 700;
    pointer-events: none;
  }
</style>
