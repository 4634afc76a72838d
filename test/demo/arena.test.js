import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { openDemo } from '../support/demo.js';
import { clickAt, middleOf, placeIn } from '../support/driver.js';
import { fakeGamepads } from '../support/gamepads.js';
import { holdKey } from '../support/input.js';
import { afterTest, replaceProperty, until } from '../support/page.js';

const [A, START, DOWN] = [0, 9, 13];

const STORED_KEYS = 'snowball-keys';

async function visit(hash) {
  const demo = await openDemo('arena', { manual: true, hash });
  const { game, clock, frame, page } = demo;
  const find = (selector) => page.querySelector(selector);
  const arena = { ...demo, find, focused: () => page.activeElement };
  game.addEventListener('draw', ({ state }) => (arena.state = structuredClone(state)));
  arena.click = (selector) => clickAt(placeIn(frame, ...middleOf(find(selector))));
  arena.buttons = () =>
    [...game.querySelectorAll('form > button')]
      .filter((button) => button.offsetWidth > 0)
      .map((button) => button.textContent);
  arena.hold = async (key, seconds) => {
    const release = await holdKey(key);
    clock.run(seconds);
    await release();
  };
  return arena;
}

async function openArena() {
  const arena = await visit();
  await arena.click('[name=resume]');
  await until(() => arena.game.running);
  arena.clock.refresh();
  return arena;
}

/** Returns its last state, with the menu open. */
async function playBriefly(arena) {
  await arena.hold('w', 0.4);
  await arena.hold('ArrowDown', 0.4);
  await arena.hold('Enter', 0.1);
  await pressAll('Escape');
  return arena.state;
}

const arrive = ({ game }) => until(() => game.running && !game.seeking);

/** Stands where the robot can hit. */
function lose(arena) {
  const { game, clock } = arena;
  game.press('up1');
  clock.run(0.3);
  game.release();
  for (let turn = 0; turn < 240 && arena.state.winner === null; turn += 1) clock.run(0.5);
}

async function copiedHash(arena) {
  let link;
  replaceProperty(arena.view.navigator.clipboard, 'writeText', async (text) => (link = text));
  await arena.click('#menu [name=share]');
  return new URL(link).hash;
}

async function pressAll(...keys) {
  for (const press of keys) await sendKeys({ press });
}

describe('the arena', () => {
  beforeEach(() => afterTest(() => localStorage.removeItem(STORED_KEYS)));

  it('waits for Start, and pauses for "How to play"', async () => {
    const arena = await visit();
    const { game, clock } = arena;
    clock.run(1);
    expect([game.frame, arena.buttons()]).to.deep.equal([0, ['Start']]);
    await arena.click('[name=resume]');
    await arrive(arena);
    clock.run(1);
    await arena.click('#about');
    expect([game.paused, arena.buttons()[0]]).to.deep.equal([true, 'Resume']);
  });

  it('is played by two at one keyboard, and watched again whatever is pressed', async () => {
    const arena = await openArena();
    const { game, clock, find } = arena;
    const state = await playBriefly(arena);
    const { time } = game;
    expect([state.players[0].y < -20, state.players[1].y > 20, state.balls[0].owner]).to.deep.equal(
      [true, true, 1],
    );
    await pressAll('ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter');
    await arrive(arena);
    expect([game.frame, game.duration]).to.deep.equal([0, time]);
    for (const key of ['s', 'ArrowLeft', 'Enter']) await arena.hold(key, 0.1);
    const shown = [find('#replay-mark'), game.shadowRoot.querySelector('[part=seek]')];
    expect(shown.map(({ offsetWidth }) => offsetWidth > 0)).to.deep.equal([true, true]);
    clock.run(1);
    expect([arena.state, game.ended, game.paused]).to.deep.equal([state, true, true]);
  });

  it('sends a round as a link, which is watched and taken over', async () => {
    const sender = await openArena();
    const state = await playBriefly(sender);
    const hash = await copiedHash(sender);
    sender.frame.remove();
    localStorage.setItem(STORED_KEYS, JSON.stringify({ up1: ['KeyI'], down1: ['KeyW'] }));

    const arena = await visit(hash);
    const { game, clock, view } = arena;
    await until(() => game.replaying && !game.seeking);
    game.replay();
    await arrive(arena);
    clock.run(2);
    expect([arena.state, game.desync]).to.deep.equal([state, null]);
    expect(arena.find('#notice p').textContent).to.equal('');
    expect(arena.buttons()).to.deep.equal(['Take over', 'New round', 'Copy link']);
    await arena.click('[name=take]');
    await arena.hold('w', 0.5);
    expect([game.replaying, game.controls, view.location.hash]).to.deep.equal([false, false, '']);
    expect(arena.state.players[0].speedY).to.be.above(50);
  });

  it('says so when a link is cut short, and keeps the present round', async () => {
    const arena = await openArena();
    await playBriefly(arena);
    const { game, view, find } = arena;
    const run = game.saveRun();
    view.location.hash = `#run=${run.slice(0, -5)}`;
    await until(() => find('#notice p').textContent);
    expect(find('#notice p').textContent).to.contain('damaged or cut short');
    expect([game.replaying, game.saveRun()]).to.deep.equal([false, run]);
  });

  it('says that a replay differs under other rules, until it is taken over', async () => {
    const sender = await openArena();
    sender.game.addEventListener('update', ({ state }) => (state.players[0].x += 0.1));
    sender.clock.run(3);
    await pressAll('Escape');
    const hash = await copiedHash(sender);
    sender.frame.remove();

    const arena = await visit(hash);
    const { game, clock, find } = arena;
    await arrive(arena);
    clock.run(1.2);
    // The element plays the run a second time before it believes a difference.
    await until(() => game.desync !== null && !game.seeking);
    clock.refresh();
    expect([game.desync, game.running]).to.deep.equal([1, true]);
    expect(find('#notice p').textContent).to.contain('differs from the round that was played');
    await arena.click('[name=take]');
    clock.run(0.5);
    expect([game.replaying, find('#notice p').textContent]).to.deep.equal([false, '']);
  });

  it('shows the link where there is no clipboard', async () => {
    const arena = await openArena();
    await playBriefly(arena);
    replaceProperty(arena.view.navigator.clipboard, 'writeText', undefined);
    await arena.click('#menu [name=share]');
    expect(new URL(arena.focused().value).hash).to.equal(`#run=${arena.game.saveRun()}`);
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
    arena.frame.remove();

    const { find, game } = await visit();
    const hint = () => find('#hint').textContent.replace(/\s+/g, ' ');
    expect(game.actions.left1).to.deep.equal(left1);
    expect(hint()).to.contain('Orange: none W S D, Space');
    find('#usual-keys').click();
    expect(hint()).to.contain('Orange: W A S D, Space');
  });

  it('ends at three hits, with a menu that waits until the keys are at rest', async () => {
    const arena = await openArena();
    const { game, clock } = arena;
    lose(arena);
    expect([arena.state.winner, arena.state.players[1].hits]).to.deep.equal([1, 3]);
    for (const key of ['ArrowDown', 'Enter', 'ArrowUp', 'Enter']) await arena.hold(key, 0.4);
    expect(arena.buttons()).to.deep.equal([]);
    clock.run(1);
    expect([game.paused, arena.state.winner]).to.deep.equal([true, 1]);
    expect(arena.buttons()).to.deep.equal(['New round', 'Watch again', 'Copy link']);
    await pressAll('ArrowDown', 'Enter');
    await arrive(arena);
    clock.refresh();
    expect([game.frame, arena.state.winner]).to.deep.equal([1, null]);
  });
});
