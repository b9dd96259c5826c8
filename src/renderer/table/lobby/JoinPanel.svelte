<script lang="ts">
  import PhonesPanel from '../phones/PhonesPanel.svelte'
</script>

<section aria-label="How to join">
  <PhonesPanel />
  <p class="muted">Or press a red buzzer.</p>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.3rem;
    text-align: center;
  }
</style>
