// A scene that runs on the page or in a worker, on a manual clock there, and does as a test tells it.
import { ManualClock } from '../support/manual-clock.js';

export default function (game) {
  const clock = new ManualClock(globalThis);
  const probe = { game, clock, log: [], onUpdate() {} };
  const tell = (type, detail) => game.dispatchEvent(new CustomEvent(type, { detail }));
  globalThis.onmessage = async ({ data: source }) =>
    tell('answer', await new Function(`return ${source}`)()(probe));
  return {
    update(event) {
      probe.log.push({ type: 'update', dt: event.dt, time: event.time });
      probe.onUpdate(event);
    },
    draw({ ctx, time, alpha, width, height }) {
      probe.log.push({ type: 'draw', time, alpha, width, height });
      ctx.fillStyle = game.dataset.colour ?? 'red';
      ctx.fillRect(Math.round(time * 10), 0, 10, 10);
      ctx.arc(30 + time, 20.3, 7.7, 0, 5);
      ctx.fill();
    },
    resize: () => probe.log.push({ type: 'resize' }),
    dispose() {
      globalThis.onmessage = null;
      clock.restore();
      tell('disposed');
    },
  };
}
