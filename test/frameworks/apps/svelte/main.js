import * as svelte from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import Scene from './Scene.svelte';

export const version = [...window.__svelte.v][0];

export function mount(target) {
  const state = new SvelteMap();
  const props = new Proxy({}, { get: (_, name) => state.get(name) });
  const app = svelte.mount(Scene, { target, props });
  return {
    set(settings) {
      state.clear();
      for (const [name, value] of Object.entries(settings)) state.set(name, value);
      svelte.flushSync();
    },
    unmount: () => svelte.unmount(app),
  };
}
