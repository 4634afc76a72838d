// A simulation that runs on the page or in a worker, on a manual clock there, and logs its events.
import { ManualClock } from '../support/manual-clock.js';

/** The state after an update. Any other number, input or order of updates gives another. */
export const mix = (sum, number, input) =>
  [...input].reduce(
    (sofar, letter) => (31 * sofar + letter.charCodeAt(0)) % 999_983,
    (7 * sum + Math.floor(1000 * number)) % 999_983,
  );

/** Such as "a:down a:pressed". */
const describeInput = (input) =>
  ['down', 'pressed', 'released']
    .flatMap((what) => [
      input[what]('a') && `a:${what}`,
      input[what]('b') && `b:${what}`,
      input.pointer[what] && `pointer:${what}`,
    ])
    .filter(Boolean)
    .join(' ');

class Tally {
  #sum = 0;
  get sum() {
    return this.#sum;
  }
  set sum(sum) {
    this.#sum = sum;
  }
}

/** `data-state` is `class`, `closure` or `listeners`, for a state that is not plain data. */
export default function (game) {
  const clock = new ManualClock(globalThis);
  const probe = { game, clock, log: [], checks: [], on: {} };
  const kind = game.dataset.state ?? 'plain';
  const isReturned = kind === 'plain' || kind === 'class';
  let kept;
  const stateOf = (event) => (isReturned ? event.state : kept);
  function note(event, state, number) {
    const { type, frame, time, dt, seeking, live, width } = event;
    const [input, repeated] = [describeInput(event.input), event.input.repeated('a')];
    const { sum } = state;
    // Under no-clear a seek draws each step, and only the first of those has no dt.
    const isCheck = type === 'draw' && seeking && dt === 0 && frame > 0;
    probe[isCheck ? 'checks' : 'log'].push({
      type,
      frame,
      time,
      dt,
      seeking,
      live,
      width,
      input,
      repeated,
      number,
      sum,
    });
    probe.on[type]?.(event, state);
  }
  const methods = {
    setup(event) {
      const number = event.random();
      kept = Object.assign(kind === 'class' ? new Tally() : {}, { sum: mix(0, number, '') });
      note(event, kept, number);
      return isReturned ? kept : undefined;
    },
    update(event) {
      const [state, number] = [stateOf(event), event.random()];
      state.sum = mix(state.sum, number, describeInput(event.input));
      note(event, state, number);
    },
    draw(event) {
      const state = stateOf(event);
      event.ctx.fillRect(event.frame, state.sum % 8, 1, 1);
      note(event, state, event.random());
    },
  };
  globalThis.onmessage = async ({ data: source }) => {
    const detail = await new Function(`return ${source}`)()(probe);
    game.dispatchEvent(new CustomEvent('answer', { detail }));
  };
  const dispose = () => clock.restore();
  if (kind !== 'listeners') return { ...methods, dispose };
  for (const [type, listener] of Object.entries(methods)) game.addEventListener(type, listener);
  return { dispose };
}
