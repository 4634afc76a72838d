import { replaceProperty } from './page.js';

/** Stands in for the Gamepad API: four slots, null where empty, and a new snapshot on every call. */
export function fakeGamepads(view = window) {
  const slots = [null, null, null, null];
  const world = {
    polls: 0,
    isForbidden: false,
    plug(index, mapping = 'standard') {
      const pad = {
        index,
        mapping,
        held: new Set(),
        axes: [0, 0, 0, 0],
        unplug: () => (slots[index] = null),
      };
      return (slots[index] = pad);
    },
  };
  const snapshotOf = ({ index, mapping, held, axes }) => ({
    index,
    mapping,
    connected: true,
    axes: [...axes],
    buttons: Array.from({ length: 17 }, (_, button) => ({
      pressed: held.has(button),
      value: Number(held.has(button)),
    })),
  });
  replaceProperty(view.navigator, 'getGamepads', () => {
    world.polls += 1;
    if (world.isForbidden)
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    return slots.map((pad) => pad && snapshotOf(pad));
  });
  return world;
}
