import { fakeGamepads } from '../support/gamepads.js';
import { rendered } from '../support/page.js';
import { startProbe } from '../worker/support.js';

/** Buttons of the standard mapping. */
export const PAD = { A: 0, B: 1, X: 2, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

export const STICKS = ['left', 'right']
  .map(
    (side) =>
      `<div slot="overlay" data-stick="${side}" style="position: absolute; top: 0; ${side}: 0; width: 100px; height: 100px">${side}</div>`,
  )
  .join('');

export const sendKey = (game, type, code) =>
  game.dispatchEvent(new KeyboardEvent(`key${type}`, { code }));

/** A finger's event, `x` and `y` CSS pixels into its target. */
export function sendTouch(target, type, x = 0, y = 0, pointerId = 5) {
  const { left, top } = target.getBoundingClientRect();
  const init = { bubbles: true, composed: true, pointerType: 'touch', pointerId };
  target.dispatchEvent(
    new PointerEvent(`pointer${type}`, { ...init, clientX: left + x, clientY: top + y }),
  );
}

/** A scene on the page or in a worker. The functions that read its `input` run beside it. */
export async function startPlaced(place, attributes, children = '') {
  const started = await startProbe(`${place} ${attributes}`);
  const { game, ask, view, refresh } = started;
  game.innerHTML = children;
  /** What `read` finds in the update that `advance` brings. */
  async function next(read, advance = refresh, ...values) {
    // A worker's pads are polled on the page's real frames.
    if (place) await rendered();
    await ask(
      (probe, source, rest) => {
        const reader = new Function(`return ${source}`)();
        probe.found = null;
        probe.onUpdate = ({ input }) => (probe.found = reader(input, ...rest));
      },
      String(read),
      values,
    );
    await advance();
    return ask(({ found }) => found);
  }
  /** Such as "jump:down jump:pressed". */
  const states = (names, advance) => next(statesOf, advance, names);
  return { ...started, pads: fakeGamepads(view), next, states };
}

function statesOf(input, names) {
  const isSo = (name, what) => (name === 'pointer' ? input.pointer[what] : input[what](name));
  return names
    .split(' ')
    .flatMap((name) =>
      ['down', 'pressed', 'released'].flatMap((what) =>
        isSo(name, what) ? `${name}:${what}` : [],
      ),
    )
    .join(' ');
}
