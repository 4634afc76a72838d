// Seeks and playing simulations, on the real clock.
import { timeFrames } from './frame-timer.js';
import * as scenes from './simulations.js';

export { timeFrames };

let game;
let updates = 0;

/** A scene that keeps its state to itself gets no copies, and also runs as a plain loop. */
function withOwnState({ setup, update, draw }) {
  let state = setup();
  return {
    setup: () => void (state = setup()),
    update: ({ dt }) => update({ state, dt }),
    draw: ({ ctx }) => draw({ state, ctx }),
  };
}

export async function start(name, { ownState, ...properties }) {
  const scene = ownState ? withOwnState(scenes[name]) : scenes[name];
  game = Object.assign(document.createElement('game-canvas'), {
    width: 640,
    height: 360,
    ...properties,
    scene: {
      ...scene,
      update(event) {
        updates += 1;
        scene.update(event);
      },
    },
  });
  document.body.append(game);
  await timeFrames(5);
}

export function stopAll() {
  game.remove();
}

/** Returns what ends the watch, and gives the longest that a message has had to wait. */
function watchTasks() {
  const { port1, port2 } = new MessageChannel();
  let [last, longest] = [performance.now(), 0];
  const note = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(null);
  };
  port1.onmessage = note;
  note();
  return () => {
    note();
    port1.close();
    return longest;
  };
}

/** The updates, the milliseconds and the longest task of a seek to each time. */
export async function seekTo(times) {
  const seeks = [];
  for (const time of times) {
    await timeFrames(1);
    updates = 0;
    const [endWatch, began] = [watchTasks(), performance.now()];
    await new Promise((resolve) => {
      game.addEventListener('seeked', resolve, { once: true });
      game.time = time;
    });
    seeks.push({ updates, time: performance.now() - began, longestTask: endWatch() });
  }
  return seeks;
}

/** Plays by steps, with a break now and then, as a real run has between its frames. */
export async function play(seconds) {
  for (let step = 1; step <= 60 * seconds; step += 1) {
    game.step();
    if (step % 3000 === 0) await timeFrames(1);
  }
}

/** Moves `time` back on each of 60 refreshes. Gives the pictures that were painted, and the seconds taken. */
export async function dragBack(from) {
  let pictures = 0;
  game.addEventListener('draw', ({ ctx }) => {
    // A check paints nothing, and draws through another prototype.
    if (Object.getPrototypeOf(ctx) === CanvasRenderingContext2D.prototype) pictures += 1;
  });
  const began = performance.now();
  for (let refresh = 1; refresh <= 60; refresh += 1) {
    game.time = from - refresh / 10;
    await timeFrames(1);
  }
  return { pictures, seconds: (performance.now() - began) / 1000 };
}

export async function timeSteps(count) {
  const frames = [];
  while (frames.length < count) frames.push({ time: (await timeFrames(1))[0], step: game.frame });
  return frames;
}
