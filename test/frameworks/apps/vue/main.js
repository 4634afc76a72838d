import { createApp, h, nextTick, shallowRef } from 'vue';
import Figure from './Figure.vue';
import Scene from './Scene.vue';

export { version } from 'vue';

export const mount = (target) => mountComponent(Scene, target);
export const mountFigure = (target) => mountComponent(Figure, target);

function mountComponent(component, target) {
  const state = shallowRef(null);
  const app = createApp(() => state.value && h(component, state.value));
  app.mount(target);
  return {
    set(settings) {
      state.value = settings;
      return nextTick();
    },
    unmount: () => app.unmount(),
  };
}
