import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { SPACE } from '../support/driver.js';
import { holdKey, readNext, watchKey, watchTakenKeys } from '../support/input.js';
import {
  captureWarnings,
  expectSame,
  mount,
  mountMarkup,
  record,
  rendered,
  startScene,
  typesOf,
} from '../support/page.js';

describe('keys-from="page"', () => {
  for (const [markup, expected] of [
    ['<p tabindex="0">Text</p>', ['KeyW', 'Space', 'Enter']],
    ['<button>Go</button>', ['KeyW']],
    ['<a href="#" onclick="return false">Go</a>', ['KeyW', 'Space']],
    ['<input>', []],
    ['<input type="checkbox">', ['KeyW']],
    ['<input type="range">', ['KeyW', 'Space', 'Enter']],
    ['<textarea></textarea>', []],
    ['<p contenteditable>Text</p>', []],
  ]) {
    it(`takes [${expected}] from a focused ${markup}`, async () => {
      const scene = startScene('keys="w Space Enter NumpadEnter" keys-from="page"');
      const taken = watchTakenKeys();
      mountMarkup(markup).firstChild.focus();
      for (const press of ['w', SPACE, 'Enter', 'q']) await sendKeys({ press });
      const pressed = readNext(scene, (input) => scene.game.keys.filter(input.pressed));
      // One driver's Enter is that of the number pad.
      const plain = (codes) => codes.map((code) => code.replace('Numpad', ''));
      expect([taken, pressed].map(plain)).to.deep.equal([expected, expected]);
    });
  }

  it("leaves typing alone inside a wrapper's closed shadow tree", async () => {
    const root = mountMarkup('').attachShadow({ mode: 'closed' });
    root.innerHTML = '<input><game-canvas keys="w" keys-from="page"></game-canvas>';
    root.firstChild.focus();
    await sendKeys({ press: 'w' });
    expect(root.firstChild.value).to.equal('w');
  });

  it('hears a release in a text field, and keeps a key through a change of focus', async () => {
    const { clock, game } = startScene('keys="w" keys-from="page"');
    const states = watchKey(game, 'w');
    game.focus();
    const release = await holdKey('w');
    mountMarkup('<input>').firstChild.focus();
    clock.refresh();
    await release();
    clock.refresh();
    expect(states).to.deep.equal(['down pressed', 'released']);
  });

  it('ignores the page while asleep, as the default always does', async () => {
    const games = ['keys-from="page" lazy hidden', ''].map((extra) =>
      mount(`keys="w" pause-keys="p" ${extra}`),
    );
    const taken = watchTakenKeys();
    await rendered();
    await sendKeys({ type: 'wp' });
    expect([taken, games.map(({ paused }) => paused)]).to.deep.equal([[], [false, false]]);
  });
});

describe('pause-keys', () => {
  it('make the element focusable, and toggle once a press, from the page too', async () => {
    const game = mount('pause-keys="Escape p"');
    const events = record(game, 'play', 'pause');
    game.focus();
    await sendKeys({ press: 'Escape' });
    game.dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape', repeat: true }));
    await sendKeys({ press: 'p' });
    Object.assign(game, { keysFrom: 'page' }).blur();
    await sendKeys({ press: 'p' });
    expect(typesOf(events)).to.deep.equal(['pause', 'play', 'pause']);
  });

  it('rewind a scene that has ended, as the button does, and never reach input', async () => {
    const { clock, game } = startScene('pause-keys="p" keys="p" duration="1"');
    clock.run(2);
    const states = watchKey(game, 'p');
    game.focus();
    await holdKey('p');
    clock.refresh();
    expect([game.paused, states]).to.deep.equal([false, ['']]);
    expectSame(game.time, 1 / 60);
  });

  for (const [markup, press, toggles] of [
    ['<button slot="overlay">Go</button>', 'p', true],
    ['<button slot="overlay">Go</button>', SPACE, false],
    ['<input slot="overlay" type="checkbox">', 'Escape', true],
    ['<input slot="overlay">', 'p', false],
  ]) {
    it(`${toggles ? 'take' : 'leave'} "${press}" in ${markup}`, async () => {
      const game = mount('pause-keys="Escape p Space" paused', markup);
      game.firstChild.focus();
      await sendKeys({ press });
      expect([game.paused, document.activeElement === game]).to.deep.equal([!toggles, toggles]);
    });
  }

  it("toggle once inside a wrapper's closed shadow tree", async () => {
    const root = mountMarkup('').attachShadow({ mode: 'closed' });
    root.innerHTML = '<game-canvas pause-keys="p" keys-from="page"></game-canvas>';
    const events = record(root.firstChild, 'play', 'pause');
    root.firstChild.focus();
    await sendKeys({ press: 'p' });
    expect(typesOf(events)).to.deep.equal(['pause']);
  });

  it('leave a shortcut alone', async () => {
    const game = mount('pause-keys="y"');
    game.focus();
    await holdKey('Control');
    await sendKeys({ press: 'y' });
    expect(game.paused).to.equal(false);
  });

  it('warn of the wheel, which has no press', () => {
    const warnings = captureWarnings();
    expect([mount('pause-keys="Wheel p"').pauseKeys, warnings.length]).to.deep.equal([['KeyP'], 1]);
  });
});
