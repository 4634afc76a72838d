// The measures of a scene on the page and in a worker.
const nextFrame = () => new Promise(requestAnimationFrame);
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** Returns the milliseconds from adding the element to the scene's first draw. */
export async function addScene({ worker, cost }) {
  const game = document.createElement('game-canvas');
  Object.assign(game, { src: 'worker-scene.js', worker, width: 640, height: 360, keys: 'a' });
  game.dataset.cost = cost;
  const start = performance.timeOrigin + performance.now();
  document.body.append(game);
  const { detail: drawnAt } = await next(game, 'first-draw');
  if (worker && game.ctx) throw new Error('The scene fell back to the page.');
  game.focus();
  return drawnAt - start;
}

export async function countFrames(seconds) {
  const sceneFrame = () => document.querySelector('game-canvas')?.frame ?? 0;
  await nextFrame();
  const [start, firstSceneFrame] = [performance.now(), sceneFrame()];
  let frames = 0;
  for (; performance.now() - start < 1000 * seconds; frames += 1) await nextFrame();
  const elapsed = (performance.now() - start) / 1000;
  return { pageRate: frames / elapsed, sceneRate: (sceneFrame() - firstSceneFrame) / elapsed };
}

/** The milliseconds from each key press to the start of the update that sees it. */
export const delays = [];

export function recordDelays() {
  const game = document.querySelector('game-canvas');
  const presses = [];
  addEventListener(
    'keydown',
    ({ timeStamp }) => presses.push(performance.timeOrigin + timeStamp),
    true,
  );
  game.addEventListener('heard', ({ detail }) => delays.push(detail - presses.shift()));
}
