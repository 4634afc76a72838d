<script lang="ts">
  import 'game-canvas';
  import 'game-canvas/svelte';
  import type { Settings } from '../settings';

  let { fps, paused, frameSkip }: Settings = $props();
  let x = 0;
</script>

<game-canvas
  {fps}
  {paused}
  frame-skip={frameSkip}
  onupdate={({ dt }) => (x += 100 * dt)}
  ondraw={({ ctx }) => ctx.fillRect(x, 0, 10, 10)}
></game-canvas>
