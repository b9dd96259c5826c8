<!-- @component A hand with no cards to show: a few words, and the player's animal. -->
<script lang="ts">
  import type { Person } from '../../protocol/seats'
  import Avatar from '../ui/Avatar.svelte'
  import HandFrame from '../ui/HandFrame.svelte'

  const { me, title, subtitle }: { me: Person; title: string; subtitle: string } = $props()
</script>

<HandFrame {title} {subtitle}><div><Avatar person={me} /></div></HandFrame>

<style>
  div {
    --avatar-size: min(9rem, 60cqmin);
    display: grid;
    flex: 1;
    place-items: center;
    container-type: size;
  }
</style>
