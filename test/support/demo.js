import { ManualClock } from './manual-clock.js';
import { openFrame, until } from './page.js';

export const DEMOS = [
  '.',
  'chicken',
  'fireworks',
  'frame-skip',
  'playground',
  'article',
  'emergence',
  'runner',
  'arena',
  'worker',
];

/** Opens a demo in an iframe. With `manual`, its scenes are moved to a manual clock. */
export async function openDemo(
  folder,
  { width = 780, height = 560, manual = false, hash = '' } = {},
) {
  const frame = await openFrame(
    { src: `/demo/${folder}/index.html${hash}` },
    `width: ${width}px; height: ${height}px`,
  );
  const { contentWindow: view, contentDocument: page } = frame;
  await until(() =>
    [...page.querySelectorAll('[data-source] pre')].every((pre) => pre.textContent),
  );
  const scenes = [...page.querySelectorAll('game-canvas')];
  let clock;
  if (manual) {
    const places = scenes.map((scene) => [scene.parentNode, scene.nextSibling]);
    for (const scene of scenes) scene.remove();
    clock = new ManualClock(view);
    places.forEach(([parent, next], index) => parent.insertBefore(scenes[index], next));
  }
  return { frame, view, page, scenes, game: scenes[0], clock };
}
