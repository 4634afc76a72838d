// Runs one of the state shapes, on the page or in a worker, on a manual clock there.
import { ManualClock } from '../support/manual-clock.js';
import { reported, right } from '../support/state-shapes.js';

const probe = { colours: [], errors: [], updates: 0 };

export default function (game) {
  probe.game = game;
  if (!probe.clock) {
    probe.clock = new ManualClock(globalThis);
    addEventListener('error', ({ message }) => probe.errors.push(message));
  }
  globalThis.onmessage = async ({ data: source }) => {
    const detail = await new Function(`return ${source}`)()(probe);
    probe.game.dispatchEvent(new CustomEvent('answer', { detail }));
  };
  const scene = { ...right, ...reported }[game.dataset.shape]();
  const { update, draw } = scene;
  return Object.assign(scene, {
    update(event) {
      probe.updates += 1;
      update.call(this, event);
    },
    draw(event) {
      draw.call(this, event);
      if (!event.seeking) probe.colours.push([event.frame, event.ctx.fillStyle]);
    },
  });
}
