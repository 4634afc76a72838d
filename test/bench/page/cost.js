// The measures that run on the real clock.
import { callbacks, timeFrames } from './frame-timer.js';

export { timeFrames };

const SIZE = [640, 360];
const rectangles = Array.from({ length: 1000 }, (_, index) => ({
  x: (index * 37) % 640,
  y: (index * 101) % 352,
  speed: 20 + (index % 90),
}));
let stops = [];
let draws = 0;

function moveRectangles(dt) {
  for (const rectangle of rectangles) rectangle.x = (rectangle.x + rectangle.speed * dt) % 640;
}

function drawRectangles(ctx) {
  draws += 1;
  ctx.fillStyle = 'teal';
  for (const { x, y } of rectangles) ctx.fillRect(x, y, 8, 8);
}

export async function startRectangles(subject) {
  draws = 0;
  stops.push(
    subject.start({ mode: 'free', size: SIZE, update: moveRectangles, draw: drawRectangles }),
  );
  while (draws < 15) await timeFrames(1);
}

export async function startMany(subject, count, options) {
  const scene = {
    mode: 'free',
    size: [12, 12],
    update() {},
    draw: (ctx) => ctx.fillRect(0, 0, 4, 4),
    ...options,
  };
  for (let index = 0; index < count; index += 1) stops.push(subject.start(scene));
  await timeFrames(15);
}

export async function stopAll() {
  for (const stop of stops) await stop();
  stops = [];
  await timeFrames(3);
}

/** The frames that twelve figures ask for in a second, once they have been scrolled away. */
export async function framesOutOfView(subject) {
  await startMany(subject, 12, { lazy: true });
  document.body.style.paddingBottom = '5000px';
  scrollTo(0, 5000);
  await timeFrames(30);
  const [count, start] = [callbacks.count, performance.now()];
  await timeFrames(120);
  return (1000 * (callbacks.count - count)) / (performance.now() - start);
}

export function countLitRenders() {
  const counter = { renders: 0, hostUpdate: () => (counter.renders += 1) };
  document.querySelector('game-canvas').addController(counter);
  return counter;
}
