<script setup lang="ts">
import 'game-canvas/vue';
</script>

<template>
  <game-canvas fit="strech" /><!-- fails -->
  <game-canvas fps="abc" /><!-- fails -->
  <game-canvas frame-skip="maybe" /><!-- fails -->
  <game-canvas @draw="({ delta }) => delta" /><!-- fails -->
  <game-canvas id="a" fit="cover" fps="30" frame-skip @draw="({ ctx }) => ctx.save()" />
</template>
