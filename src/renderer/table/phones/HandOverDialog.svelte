<!-- @component Offers a seat to the first phone that brings its code, for as long as it is open. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { phonesTopic } from '../../../protocol/phones'
  import type { Seat } from '../../../protocol/seats'
  import { useChannel } from '../../link/connection.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Invitation from './Invitation.svelte'

  const { seat, onclose }: { seat: Seat; onclose: () => void } = $props()

  const phones = useChannel<typeof phonesTopic>('phones')

  onMount(() => {
    void phones.request({ type: 'offer-seat', player: seat.id })
    return () => void phones.request({ type: 'withdraw-offer' })
  })
  $effect(() =>
    phones.onChange(({ offer }, before) => {
      if (before.offer && !offer) onclose()
    }),
  )
</script>

<Dialog title="{seat.name}’s seat" closeLabel="Cancel" {onclose}>
  <p>The first phone to scan or type this gets the seat and its cards. It works once.</p>
  <div class="invitation"><Invitation codes={phones.status?.offer?.codes ?? null} /></div>
</Dialog>

<style>
  .invitation {
    display: grid;
    flex: none;
    height: 20rem;
    font-size: 1.3rem;
  }
</style>
