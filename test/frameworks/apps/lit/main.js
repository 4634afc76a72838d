import { nothing, render } from 'lit';
import { createScene } from './scene.ts';

export const [version] = globalThis.litHtmlVersions;

export function mount(target) {
  const scene = createScene();
  return {
    set: (settings) => void render(scene(settings), target),
    unmount: () => void render(nothing, target),
  };
}
