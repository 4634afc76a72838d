import * as svelte from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import Figure from './Figure.svelte';
import Scene from './Scene.svelte';

export const version = [...window.__svelte.v][0];

export const mount = (target) => mountComponent(Scene, target);
export const mountFigure = (target) => mountComponent(Figure, target);

function mountComponent(component, target) {
  const state = new SvelteMap();
  const props = new Proxy({}, { get: (_, name) => state.get(name) });
  const app = svelte.mount(component, { target, props });
  return {
    set(settings) {
      state.clear();
      for (const [name, value] of Object.entries(settings)) state.set(name, value);
      svelte.flushSync();
    },
    unmount: () => svelte.unmount(app),
  };
}
