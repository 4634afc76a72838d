import { createApp, h, nextTick, shallowRef } from 'vue';
import Scene from './Scene.vue';

export { version } from 'vue';

export function mount(target) {
  const state = shallowRef({});
  const app = createApp(() => h(Scene, state.value));
  app.mount(target);
  return {
    set(settings) {
      state.value = settings;
      return nextTick();
    },
    unmount: () => app.unmount(),
  };
}
