import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { openDemo } from '../support/demo.js';
import { clickAt, placeIn } from '../support/driver.js';
import { fakeGamepads } from '../support/gamepads.js';
import { holdKey } from '../support/input.js';
import { until } from '../support/page.js';

const [A, START, DOWN] = [0, 9, 13];

async function openArena() {
  const demo = await openDemo('arena', { manual: true });
  const { game, clock, frame } = demo;
  await until(() => game.running);
  await clickAt(placeIn(frame, 390, 100));
  const arena = { ...demo, focused: () => demo.page.activeElement };
  game.addEventListener('draw', ({ state }) => (arena.state = structuredClone(state)));
  clock.refresh();
  arena.hold = async (key, seconds) => {
    const release = await holdKey(key);
    clock.run(seconds);
    await release();
  };
  return arena;
}

async function pressAll(...keys) {
  for (const press of keys) await sendKeys({ press });
}

describe('the arena', () => {
  it('is played by two at one keyboard, and watched again from its menu', async () => {
    const arena = await openArena();
    await arena.hold('w', 0.4);
    await arena.hold('ArrowDown', 0.4);
    await arena.hold('Enter', 0.1);
    const { state, game, clock } = arena;
    const { frame } = game;
    expect([state.players[0].y < -20, state.players[1].y > 20, state.balls[0].owner]).to.deep.equal(
      [true, true, 1],
    );
    await pressAll('Escape', 'ArrowUp', 'ArrowUp', 'Enter');
    await until(() => game.running && !game.seeking);
    expect(game.frame).to.equal(0);
    clock.refresh(frame);
    expect(arena.state).to.deep.equal(state);
  });

  it('gives each pad a player, and lets either work the menu', async () => {
    const arena = await openArena();
    const { game, clock, view, focused } = arena;
    const pads = fakeGamepads(view);
    const [, second] = [
      [0, -1, 0, 0],
      [0, 0, 0, 1],
    ].map((axes, index) => Object.assign(pads.plug(index), { axes }));
    clock.run(0.3);
    const { players, balls } = arena.state;
    expect([players[0].y < -10, players[1].aim, balls.map(({ owner }) => owner)]).to.deep.equal([
      true,
      { x: 0, y: 1 },
      [1],
    ]);
    const tap = (button) => {
      for (const change of ['add', 'delete']) {
        second.held[change](button);
        clock.refresh();
      }
    };
    [START, DOWN, DOWN].forEach(tap);
    expect([game.paused, focused().name]).to.deep.equal([true, 'fresh']);
    tap(A);
    expect([game.paused, game.time < 0.1]).to.deep.equal([false, true]);
  });

  it('lets a key be rebound, and takes it from the action that had it', async () => {
    const arena = await openArena();
    await pressAll('Escape', 'ArrowUp', 'Enter', 'ArrowDown', 'Enter');
    expect(arena.focused().textContent).to.equal('left: press…');
    await pressAll('w');
    const { left1, up1 } = arena.game.actions;
    expect([left1, up1, arena.focused().textContent]).to.deep.equal([
      ['Pad1Left', 'KeyW'],
      ['Pad1Up'],
      'left: W',
    ]);
    await pressAll('Escape');
    await arena.hold('w', 0.3);
    expect(arena.state.players[0].x).to.be.below(-130);
  });

  it('ends at three hits, with its menu', async () => {
    const arena = await openArena();
    const { game, clock, page } = arena;
    game.press('up1');
    clock.run(0.3);
    game.release();
    for (let second = 0; second < 120 && !game.paused; second += 1) clock.run(1);
    expect([
      arena.state.winner,
      arena.state.players[1].hits,
      page.querySelector('#menu').hidden,
    ]).to.deep.equal([1, 3, false]);
  });
});
