<script lang="ts">
  import type { DeviceStatus } from '../../../protocol/buzzers'
  import Button from '../../ui/Button.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import BuzzerTile from './BuzzerTile.svelte'
  import { useBuzzers } from './channel'

  const { device }: { device: DeviceStatus } = $props()

  const buzzers = useBuzzers()
  let isForgetting = $state(false)

  function forget(): void {
    isForgetting = false
    void buzzers.request({ type: 'forget', device: device.id })
  }
</script>

<section aria-label={device.name}>
  <header>
    <h3>{device.name}</h3>
    {#if device.taught}<Button small onclick={() => (isForgetting = true)}>Forget</Button>{/if}
  </header>
  <div class="tiles">
    {#each device.buzzers as buzzer (buzzer.id)}<BuzzerTile {buzzer} />{/each}
  </div>
</section>

{#if isForgetting}
  <Confirm
    question="Forget {device.name}?"
    consequence="Its buttons will stop being buzzers until you teach them again."
    action="Forget them"
    onconfirm={forget}
    oncancel={() => (isForgetting = false)}
  />
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    margin-bottom: 0.3rem;
  }

  h3 {
    font-size: 1.05rem;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
  }
</style>
