<script setup lang="ts">
import 'game-canvas';
import 'game-canvas/vue';
import type { GameCanvasElement } from 'game-canvas';

defineProps<{
  scene?: GameCanvasElement['scene'];
  src?: string;
  duration?: number;
  loop?: boolean;
  seekLabel?: string;
  report: (news: string) => void;
}>();
</script>

<template>
  <game-canvas
    :scene="scene"
    :src="src"
    :duration="duration"
    :loop="loop"
    :seek-label="seekLabel"
    @progress="({ loaded, total }) => report(`${loaded} of ${total}`)"
    @error="({ message }) => report(message)"
    @ended="report('ended')"
  />
</template>
