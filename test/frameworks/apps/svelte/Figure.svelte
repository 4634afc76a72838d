<script lang="ts">
  import 'game-canvas';
  import 'game-canvas/svelte';
  import type { FigureSettings } from '../figure-settings';

  let { scene, src, duration, loop, seekLabel, report }: FigureSettings = $props();
</script>

<game-canvas
  {scene}
  {src}
  {duration}
  {loop}
  seek-label={seekLabel}
  onprogress={({ loaded, total }) => report(`${loaded} of ${total}`)}
  onerror={({ message }) => report(message)}
  onended={() => report('ended')}
></game-canvas>
