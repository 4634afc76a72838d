<script setup lang="ts">
import 'game-canvas/vue';
</script>

<template>
  <game-canvas fit="strech" /><!-- fails -->
  <game-canvas fps="abc" /><!-- fails -->
  <game-canvas frame-skip="maybe" /><!-- fails -->
  <game-canvas @draw="({ delta }) => delta" /><!-- fails -->
  <game-canvas scene="pendulum.js" /><!-- fails -->
  <game-canvas :scene="{ draw: 5 }" /><!-- fails -->
  <game-canvas duration="long" /><!-- fails -->
  <game-canvas loop="twice" /><!-- fails -->
  <game-canvas @progress="({ message }) => message" /><!-- fails -->
  <game-canvas @error="({ loaded }) => loaded" /><!-- fails -->
  <game-canvas :scene="{ draw: ({ ctx }) => ctx.save() }" />
  <game-canvas :scene="(game) => ({ update: () => game.pause() })" />
  <game-canvas :scene="async () => ({ draw() {} })" />
  <game-canvas src="a.js" duration="6" loop seek-label="Time" />
  <game-canvas id="a" fit="cover" fps="30" frame-skip @draw="({ ctx }) => ctx.save()" />
  <game-canvas simulation :seed="7" poster-time="4s" @setup="({ random }) => random()" />
  <game-canvas seed="Wolves" @seeked="({ type }) => type" @timeupdate="({ type }) => type" />
  <game-canvas :seed="[7]" /><!-- fails -->
  <game-canvas poster-time="late" /><!-- fails -->
  <game-canvas @seeked="({ dt }) => dt" /><!-- fails -->
</template>
