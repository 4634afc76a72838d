// What the React and the Vue form have in common.
export const START = {
  label: 'a',
  count: 1,
  size: 4,
  trails: false,
  locked: false,
  mode: 'dots',
  side: 'left',
};

/** The state after an edit. Numbers are clamped to 5, and some edits are refused. */
export function accepted(state, name, value) {
  const isRefused = name === 'locked' || /!|banned/.test(value);
  if (isRefused) return { ...state };
  return { ...state, [name]: typeof value === 'number' ? Math.min(value, 5) : value };
}

window.drawn = [];
export const scene = { draw: ({ params }) => window.drawn.push(params) };
