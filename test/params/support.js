import { moduleUrl } from '../support/held.js';
import { record, rendered } from '../support/page.js';
import { openScriptPage } from '../worker/support.js';

/** Tells the page of each draw: its parameters, and whether they are the object of the draw before. */
const TELLING = `export default (game) => {
  let last;
  return { draw({ params }) {
    const detail = { entries: Object.entries(params), isSame: params === last, isFrozen: [params, ...Object.values(params)].every(Object.isFrozen) };
    last = params;
    game.dispatchEvent(new CustomEvent('drawn', { detail }));
  } };
}`;

/** A resting figure, after `markup`. `params()` gives what it shows once the page has settled. */
export async function startFigure(attributes, markup = '') {
  const opened = await openScriptPage();
  opened.page.body.innerHTML = markup;
  const game = opened.mount(`lazy paused src="${await moduleUrl(TELLING)}" ${attributes}`);
  const draws = record(game, 'drawn');
  const find = (selector) => opened.page.querySelector(selector);
  const shown = () => Object.fromEntries(draws.at(-1)?.detail.entries ?? []);
  /** Makes a change, and gives the parameters of the draw that it asks for. */
  async function after(change) {
    const drawn = new Promise((resolve) => game.addEventListener('drawn', resolve, { once: true }));
    await change();
    await drawn;
    return shown();
  }
  await after(() => {});
  await rendered();
  return { ...opened, game, draws, find, shown, after };
}

export function edit(control, values) {
  Object.assign(control, values).dispatchEvent(new Event('input', { bubbles: true }));
}
