import { nothing, render } from 'lit';
import { figure } from './figure.ts';
import { createScene } from './scene.ts';

export const [version] = globalThis.litHtmlVersions;

export const mount = (target) => mountTemplate(createScene(), target);
export const mountFigure = (target) => mountTemplate(figure, target);

function mountTemplate(template, target) {
  return {
    set: (settings) => void render(template(settings), target),
    unmount: () => void render(nothing, target),
  };
}
