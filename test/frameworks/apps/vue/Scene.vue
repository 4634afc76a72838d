<script setup lang="ts">
import 'game-canvas';
import 'game-canvas/vue';
import type { FrameEvent } from 'game-canvas';

defineProps<{ fps?: number; paused?: boolean; frameSkip?: boolean }>();

let x = 0;
const update = ({ dt }: FrameEvent) => (x += 100 * dt);
const draw = ({ ctx }: FrameEvent) => ctx.fillRect(x, 0, 10, 10);
</script>

<template>
  <game-canvas :fps="fps" :paused="paused" :frame-skip="frameSkip" @update="update" @draw="draw" />
</template>
