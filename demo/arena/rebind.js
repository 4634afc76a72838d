// The menu's second page: one button for each action. The choice is kept for the next visit.
const STORED = 'snowball-keys';

const game = document.querySelector('game-canvas');
const list = document.querySelector('#bindings');
const defaults = game.actions;

const isPad = (name) => name.startsWith('Pad');
const ARROWS = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
const buttons = new Map();
let waiting = null;

function keyOf(action) {
  const key = game.actions[action]?.find((name) => !isPad(name)) ?? 'none';
  return ARROWS[key] ?? key.replace(/^(Key|Digit)/, '');
}

function showBindings() {
  for (const [action, button] of buttons)
    button.textContent = `${action.slice(0, -1)}: ${action === waiting ? 'press…' : keyOf(action)}`;
  for (const mention of document.querySelectorAll('[data-action]'))
    mention.textContent = keyOf(mention.dataset.action);
}

function loadBindings() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORED));
    const actions = Object.keys(defaults).map((action) => [action, stored[action] ?? []]);
    const isName = (name) => typeof name === 'string' && /^\w+$/.test(name);
    const names = actions.flatMap(([, each]) => each);
    if (names.length > 0 && names.every(isName)) game.actions = Object.fromEntries(actions);
  } catch {
    // Storage is refused, empty or holds something else, so the usual keys stay.
  }
}

function bind(actions) {
  game.actions = actions;
  try {
    localStorage.setItem(STORED, JSON.stringify(actions));
  } catch {
    // Storage is refused or full, so the keys last only as long as the page.
  }
}

async function rebind(action) {
  waiting = action;
  showBindings();
  const pressed = await game.nextKey().catch(() => null);
  if (waiting === action) waiting = null;
  if (pressed) {
    // It takes the place of the action's key or button, and leaves any other action.
    const stays = (name, owner) =>
      name !== pressed && (owner !== action || isPad(name) !== isPad(pressed));
    const actions = Object.fromEntries(
      Object.keys(defaults).map((owner) => [
        owner,
        (game.actions[owner] ?? []).filter((name) => stays(name, owner)),
      ]),
    );
    actions[action].push(pressed);
    bind(actions);
  }
  showBindings();
}

for (const action of Object.keys(defaults)) {
  const button = Object.assign(document.createElement('button'), { type: 'button', name: action });
  button.onclick = () => rebind(action);
  buttons.set(action, button);
  list.children[action.at(-1) - 1].append(button);
}
document.querySelector('#usual-keys').onclick = () => {
  bind(defaults);
  showBindings();
};
loadBindings();
showBindings();
