import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { SPACE } from '../support/driver.js';
import { fakeGamepads } from '../support/gamepads.js';
import { holdKey, watchKey } from '../support/input.js';
import { mountMarkup, record, startScene } from '../support/page.js';
import { PAD, startPlaced } from './support.js';

const MENU = '<div slot="overlay" data-game-menu><button>1</button><button>2</button></div>';
const outcomeOf = (promise) => promise.catch(({ name }) => name);

describe('nextKey()', () => {
  it('gives a key that is not listed, wherever focus is, and keeps it from there', async () => {
    const { game } = startScene();
    const field = mountMarkup('<input>').firstChild;
    field.focus();
    const key = game.nextKey();
    await sendKeys({ press: 'q' });
    await sendKeys({ press: 'w' });
    expect([await key, field.value]).to.deep.equal(['KeyQ', 'w']);
  });

  it('keeps the press and its repeats from the scene, also once it is bound', async () => {
    const { clock, game } = startScene('actions="jump: a"');
    const states = watchKey(game, 'jump');
    game.focus();
    game.nextKey().then((key) => (game.actions = { jump: key }));
    await holdKey('b');
    await (
      await holdKey('b')
    )();
    clock.refresh();
    await sendKeys({ press: 'b' });
    clock.refresh();
    expect(states).to.deep.equal(['', 'pressed released']);
  });

  it('keeps keys from the menu, and does not take the one that asked', async () => {
    const { game } = startScene('keys="a" paused', MENU);
    const [button, keys] = [game.querySelector('button'), []];
    button.onclick = () => keys.push(outcomeOf(game.nextKey()));
    button.focus();
    for (const press of ['ArrowDown', SPACE, 'Enter']) {
      await holdKey('Enter');
      await (
        await holdKey('Enter')
      )();
      await sendKeys({ press });
    }
    // WebDriver's Enter is the one on the number pad.
    const names = (await Promise.all(keys)).map((name) => name.replace('NumpadEnter', 'Enter'));
    expect([names, document.activeElement === button]).to.deep.equal([
      ['ArrowDown', 'Space', 'Enter'],
      true,
    ]);
  });

  it('leaves Tab alone', async () => {
    const { game } = startScene();
    const [first, second] = mountMarkup('<input><input>').children;
    first.focus();
    const key = game.nextKey();
    for (const press of ['Tab', 'a']) await sendKeys({ press });
    expect([await key, document.activeElement === second]).to.deep.equal(['KeyA', true]);
  });

  for (const [keys, expected] of [
    ['', 'PadX'],
    ['PadX Pad1A', 'PadX'],
    ['Pad2Up', 'Pad2X'],
  ]) {
    it(`gives ${expected} for the second pad with keys="${keys}", not a button held before`, async () => {
      const pads = fakeGamepads();
      pads.plug(0).held.add(PAD.B);
      const pad = pads.plug(1);
      const { clock, game } = startScene(`keys="${keys}"`);
      const key = game.nextKey();
      clock.refresh();
      pad.held.add(PAD.X);
      clock.refresh();
      expect(await key).to.equal(expected);
      game.keys = await key;
      const states = watchKey(game, expected);
      clock.refresh();
      expect(states).to.deep.equal(['']);
    });
  }

  it('is asked for by PadA in the menu, and takes the next PadA without a click', async () => {
    const pad = fakeGamepads().plug(0);
    const { clock, game } = startScene('keys="PadB" paused', MENU);
    const [button, keys] = [game.querySelector('button'), []];
    button.onclick = () => keys.push(game.nextKey());
    button.focus();
    for (const change of ['add', 'delete', 'add']) {
      pad.held[change](PAD.A);
      clock.refresh(2);
    }
    expect(await Promise.all(keys)).to.deep.equal(['PadA']);
  });

  for (const [cause, cancel] of Object.entries({
    'its signal': ({ controller }) => controller.abort('enough'),
    'a pause key': () => sendKeys({ press: 'Escape' }),
    "a pad's pause key": ({ pad, clock }) => (pad.held.add(PAD.Start), clock.refresh(2)),
    play: ({ game }) => game.play(),
    removal: ({ game }) => game.remove(),
    'a newer call': ({ game }) => void outcomeOf(game.nextKey()),
  })) {
    it(`rejects on ${cause}`, async () => {
      const [pad, controller] = [fakeGamepads().plug(0), new AbortController()];
      const scene = startScene('pause-keys="Escape PadStart" paused');
      scene.game.focus();
      const key = outcomeOf(scene.game.nextKey({ signal: controller.signal }));
      await cancel({ ...scene, pad, controller });
      expect([await key, scene.game.paused]).to.deep.equal(['AbortError', cause !== 'play']);
    });
  }

  it('rejects at once when detached or already aborted, and takes nothing', async () => {
    const keys = [
      document.createElement('game-canvas').nextKey(),
      startScene().game.nextKey({ signal: AbortSignal.abort() }),
    ];
    expect(await Promise.all(keys.map(outcomeOf))).to.deep.equal(['AbortError', 'AbortError']);
    const field = mountMarkup('<input>').firstChild;
    const typed = record(field, 'input');
    field.focus();
    await sendKeys({ press: 'a' });
    expect(typed.length).to.equal(1);
  });

  it('keeps the press from a scene in a worker', async () => {
    const { game, states } = await startPlaced('worker', 'keys="a"');
    game.focus();
    const key = game.nextKey();
    await holdKey('a');
    expect([await key, await states('a')]).to.deep.equal(['KeyA', '']);
  });
});
