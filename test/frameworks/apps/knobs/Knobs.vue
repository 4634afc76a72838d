<script setup>
import { computed, ref } from 'vue';
import { accepted, scene, START } from './rules.js';

const state = ref(START);
window.setState = (values) => (state.value = { ...state.value, ...values });
const [label, count, size, trails, mode, side] = [
  'label',
  'count',
  'size',
  'trails',
  'mode',
  'side',
].map((name) =>
  computed({
    get: () => state.value[name],
    set: (value) => (state.value = accepted(state.value, name, value)),
  }),
);
</script>

<template>
  <game-canvas :scene="scene" lazy paused params-from="#knobs" />
  <!-- Reading the whole state makes a refusal render too, which puts the control back. -->
  <form id="knobs" :title="state.label">
    <input v-model="label" name="label" />
    <input v-model="count" type="number" name="count" />
    <input v-model.number="size" type="range" max="10" name="size" />
    <input v-model="trails" type="checkbox" name="trails" />
    <input :checked="state.locked" type="checkbox" name="locked" @click.prevent />
    <select :value="mode" name="mode" @input="mode = $event.target.value">
      <option>dots</option>
      <option>lines</option>
      <option>banned</option>
    </select>
    <input v-model="side" type="radio" name="side" value="left" />
    <input v-model="side" type="radio" name="side" value="right" />
  </form>
</template>
