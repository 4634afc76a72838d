// Plays an empty simulation for hours on the virtual clock, so that only its record of input grows.
import { clock } from './virtual-clock.js';

const KEYS = ['ArrowLeft', 'Space', 'ArrowRight'];
let game;
let refreshes = 0;

const PLAYERS = {
  /** Three presses a second. Nothing changes between them, so six steps a second make the same record. */
  keys: {
    hertz: 6,
    act() {
      const code = KEYS[Math.floor(refreshes / 2) % KEYS.length];
      game.dispatchEvent(new KeyboardEvent(refreshes % 2 ? 'keyup' : 'keydown', { code }));
    },
  },
  /** Moves in every step of every other second. */
  pointer: {
    hertz: 60,
    act() {
      if (refreshes % 120 >= 60) return;
      const [clientX, clientY] = [Math.sin, Math.cos].map((of) => 40 + 20 * of(refreshes / 9));
      const options = { clientX, clientY, pointerType: 'mouse', isPrimary: true };
      game.canvas.dispatchEvent(
        new PointerEvent('pointermove', { ...options, bubbles: true, composed: true }),
      );
    },
  },
};

export function start(player) {
  game = Object.assign(document.createElement('game-canvas'), {
    width: 64,
    height: 64,
    simulation: true,
    fps: PLAYERS[player].hertz,
    keys: KEYS.join(' '),
    pointer: true,
  });
  game.addEventListener('setup', () => undefined);
  document.body.append(game);
}

export function playUntil(player, seconds) {
  const { hertz, act } = PLAYERS[player];
  for (; refreshes < seconds * hertz; refreshes += 1) {
    act();
    clock.refreshAt(clock.now + 1000 / hertz);
  }
  if (game.time < seconds - 1) throw new Error(`It played ${game.time} s of ${seconds}.`);
}
