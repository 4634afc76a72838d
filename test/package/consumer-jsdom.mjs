// Run in a project that has installed the package. Sets up globals as a jsdom test environment does.
const { JSDOM, VirtualConsole } = await import(process.argv[2]).then((module) => module.default);

const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
const errors = [];
const virtualConsole = new VirtualConsole().on('jsdomError', ({ message }) => errors.push(message));
const { window } = new JSDOM('<!doctype html>', { virtualConsole });
for (const name of [
  'document',
  'customElements',
  'HTMLElement',
  'Event',
  'Document',
  'CSSStyleSheet',
]) {
  globalThis[name] = window[name];
}
await import('game-canvas');

document.body.innerHTML = `<game-canvas width="64" height="36" fps="10" keys="Space" pointer lazy controls>
  <img slot="assets" src="never-loads.png"></game-canvas>`;
const game = document.querySelector('game-canvas');
const events = [];
game.onupdate = game.ondraw = ({ type, dt, width, input }) =>
  events.push([type, dt, width, input.pressed('Space')]);
await once(game, 'update');
game.dispatchEvent(new window.KeyboardEvent('keydown', { code: 'Space' }));
game.step();
game.remove();

const figure = document.body.appendChild(document.createElement('game-canvas'));
let steps;
figure.paused = true;
figure.scene = { setup: () => void (steps = 0), update: () => (steps += 1) };
figure.time = 1;
await Promise.all(['seeked', 'timeupdate'].map((type) => once(figure, type)));
figure.scene = null;
figure.remove();

console.log(
  JSON.stringify({
    events,
    steps,
    errors: errors.filter((message) => !message.includes('getContext')),
  }),
);
