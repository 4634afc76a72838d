// The menu's second page: one button for each action.
const game = document.querySelector('game-canvas');
const list = document.querySelector('#bindings');

const isPad = (name) => name.startsWith('Pad');
const shortNameOf = (name) => name.replace(/^(Key|Digit|Arrow|Pad\d?)/, '');
const buttons = new Map();
let waiting = null;

function showBindings() {
  for (const [action, button] of buttons) {
    const key = game.actions[action].find((name) => !isPad(name));
    const binding = action === waiting ? 'press…' : shortNameOf(key ?? 'none');
    button.textContent = `${action.slice(0, -1)}: ${binding}`;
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
      Object.entries(game.actions).map(([owner, names]) => [
        owner,
        names.filter((name) => stays(name, owner)),
      ]),
    );
    actions[action].push(pressed);
    game.actions = actions;
  }
  showBindings();
}

for (const action of Object.keys(game.actions)) {
  const button = Object.assign(document.createElement('button'), { type: 'button', name: action });
  button.onclick = () => rebind(action);
  buttons.set(action, button);
  list.children[action.at(-1) - 1].append(button);
}
showBindings();
