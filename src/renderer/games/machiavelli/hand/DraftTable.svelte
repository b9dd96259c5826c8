<!-- @component The table as the player on turn has it. Cards dropped on bare felt start a group. -->
<script lang="ts">
  import { changes } from '../../../../games/machiavelli/trace'
  import type { HandView } from '../../../../games/machiavelli/types'
  import GroupSpread from '../GroupSpread.svelte'
  import { FINGER_PX, groupWidth } from '../layout'
  import DraftGroup from './DraftGroup.svelte'
  import type { Dragging } from './dragging.svelte'
  import type { ShownHint } from './hinting'
  import type { Picking } from './picking.svelte'

  interface Props {
    view: HandView
    picking: Picking
    dragging: Dragging
    hint: ShownHint | null
    enabled: boolean
  }

  const { view, picking, dragging, hint, enabled }: Props = $props()

  /** In card widths, with its margins. */
  const NEW_GROUP_WIDTH = 1.7

  const groups = $derived(view.draft ?? view.table)
  const marks = $derived(changes(view.draft ? view.table : view.earlierTable, groups))
  const holding = $derived(picking.picked.length > 0)

  function tapFelt({ target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest('button')) return
    if (holding && !target.closest('.group')) void picking.put('new')
    else picking.clear()
  }
</script>

<div class="felt" data-place="new" role="presentation" onclick={tapFelt}>
  <GroupSpread
    label="Table"
    widths={[...groups.map(groupWidth), NEW_GROUP_WIDTH]}
    maxRem={3.8}
    minPx={FINGER_PX}
    swollen={picking.opened !== null}
  >
    {#each groups as group, place (place)}
      <DraftGroup
        {group}
        {place}
        changes={marks[place] ?? []}
        {picking}
        {dragging}
        {hint}
        {enabled}
      />
    {/each}
    {#if enabled}
      <button
        type="button"
        class={{ ringed: dragging.over === 'new' || hint?.step?.to === 'new' }}
        disabled={!holding}
        data-likely={picking.likeliest === 'new' ? '' : undefined}
        onclick={() => picking.put('new')}
      >
        New group
      </button>
    {/if}
  </GroupSpread>
</div>

<style>
  .felt {
    display: flex;
    flex: 1;
    min-height: 5rem;
    padding: 0.3rem;
    border-radius: 0.9rem;
    background: #17573f;
  }

  button {
    width: calc(var(--card-width) * 1.5);
    height: calc(var(--card-width) * 1.4);
    margin: calc(var(--card-width) * 0.1);
    padding: 0.3em;
    border: 2px dashed var(--muted);
    border-radius: calc(var(--card-width) / 9);
    color: var(--muted);
    font-size: min(1rem, var(--card-width) / 3);
    font-weight: 700;
  }

  button:enabled {
    border-color: var(--gold);
    background: var(--felt-dark);
    color: var(--gold);
  }

  button.ringed {
    border: max(3px, 0.14rem) solid var(--gold);
    color: var(--gold);
  }
</style>
