<script lang="ts">
  import 'game-canvas/svelte';
</script>

<game-canvas fit="strech"></game-canvas><!-- fails -->
<game-canvas fps="abc"></game-canvas><!-- fails -->
<game-canvas frame-skip="maybe"></game-canvas><!-- fails -->
<game-canvas ondraw={({ delta }) => delta}></game-canvas><!-- fails -->
<game-canvas id="a" fit="cover" fps="30" frame-skip></game-canvas>
