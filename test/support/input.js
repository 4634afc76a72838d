import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { afterTest } from './page.js';

/** Notes, for each update or draw, which of down, pressed and released are true for a key. */
export function watchKey(game, code, type = 'update') {
  const states = [];
  game.addEventListener(type, ({ input }) => {
    states.push(['down', 'pressed', 'released'].filter((query) => input[query](code)).join(' '));
  });
  return states;
}

/** Presses a key until the returned function is called, or the test ends. */
export async function holdKey(key) {
  return hold(
    () => sendKeys({ down: key }),
    () => sendKeys({ up: key }),
  );
}

export async function holdMouse(position, button = 'left') {
  await sendMouse({ type: 'move', position });
  return hold(
    () => sendMouse({ type: 'down', button }),
    () => sendMouse({ type: 'up', button }),
  );
}

async function hold(press, release) {
  let released;
  const releaseOnce = () => (released ??= release());
  afterTest(releaseOnce);
  await press();
  return releaseOnce;
}

/** Notes the code of each keydown in the page whose default was prevented. */
export function watchTakenKeys() {
  const taken = [];
  const listener = ({ code, defaultPrevented }) => defaultPrevented && taken.push(code);
  addEventListener('keydown', listener);
  afterTest(() => removeEventListener('keydown', listener));
  return taken;
}

/** Runs one refresh, and returns what `read` finds in the input of its last update. */
export function readNext({ clock, game }, read) {
  let found;
  const listener = ({ input }) => (found = read(input));
  game.addEventListener('update', listener);
  clock.refresh();
  game.removeEventListener('update', listener);
  return found;
}

/** Notes, for each event of a type that reaches the window, whether its default was prevented. */
export function watchPrevented(type) {
  const prevented = [];
  const listener = (event) => {
    prevented.push(event.defaultPrevented);
    // A real menu or scroll would get in the way of the next test.
    event.preventDefault();
  };
  addEventListener(type, listener, { passive: false });
  afterTest(() => removeEventListener(type, listener));
  return prevented;
}
