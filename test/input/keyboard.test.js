import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { hideTabFor, SPACE } from '../support/driver.js';
import { holdKey, watchKey, watchTakenKeys } from '../support/input.js';
import {
  afterTest,
  captureWarnings,
  expectSame,
  mountMarkup,
  rendered,
  setTabHidden,
  startScene,
  until,
} from '../support/page.js';

function startGame(attributes = '', children = '', keys = 'ArrowDown Space w') {
  const scene = startScene(`keys="${keys}" ${attributes}`, children);
  scene.game.focus();
  return { ...scene, states: watchKey(scene.game, 'KeyW') };
}

describe('the keyboard', () => {
  it('takes and reports nothing without keys', async () => {
    const { clock, game } = startScene('tabindex="0"');
    const [taken, states] = [watchTakenKeys(), watchKey(game, 'KeyW')];
    game.focus();
    await holdKey('w');
    clock.refresh();
    expect([taken, states]).to.deep.equal([[], ['']]);
  });

  it('shows a press and a release to one update each, and to no draw', async () => {
    const { clock, game, states } = startGame();
    const [inDraw, byShortName] = [watchKey(game, 'KeyW', 'draw'), watchKey(game, 'w')];
    const release = await holdKey('w');
    clock.refresh(2);
    await release();
    clock.refresh(2);
    expect(states).to.deep.equal(['down pressed', 'down', 'released', '']);
    expect(byShortName).to.deep.equal(states);
    expect(inDraw).to.deep.equal(['down', 'down', '', '']);
  });

  it('shows a tap to exactly one update, between updates and before a catch-up', async () => {
    const { clock, states } = startGame('frame-skip fps="30"');
    clock.refresh(1, 120);
    await sendKeys({ press: 'w' });
    clock.refresh(7, 120);
    await sendKeys({ press: 'w' });
    clock.refreshAt(clock.now + 100);
    expect(states).to.deep.equal(['pressed released', '', 'pressed released', '', '']);
  });

  it('counts auto-repeat as no press, but still takes it', async () => {
    const { clock, game, states } = startGame();
    const taken = watchTakenKeys();
    await holdKey('w');
    clock.refresh();
    game.dispatchEvent(
      new KeyboardEvent('keydown', { code: 'KeyW', repeat: true, bubbles: true, cancelable: true }),
    );
    clock.refresh();
    expect([states, taken]).to.deep.equal([
      ['down pressed', 'down'],
      ['KeyW', 'KeyW'],
    ]);
  });

  it('keeps listed keys from scrolling the page, and lets others scroll it', async () => {
    startGame('style="margin-bottom: 3000px"');
    afterTest(() => scrollTo(0, 0));
    const taken = watchTakenKeys();
    for (const press of [SPACE, 'ArrowDown', 'q']) await sendKeys({ press });
    await rendered();
    expect([taken, scrollY]).to.deep.equal([['Space', 'ArrowDown'], 0]);
    await sendKeys({ press: 'End' });
    await until(() => scrollY + innerHeight >= document.documentElement.scrollHeight - 1);
  });

  it('leaves typing in the overlay and in the page alone', async () => {
    const { clock, game, states } = startGame('', '<input slot="overlay">');
    const taken = watchTakenKeys();
    for (const box of [game.firstChild, mountMarkup('<input>').firstChild]) {
      box.focus();
      await sendKeys({ type: 'a wet cat' });
      await sendKeys({ press: 'ArrowDown' });
      clock.refresh();
      expect(box.value).to.equal('a wet cat');
    }
    expect([taken, states]).to.deep.equal([[], ['', '']]);
  });

  it('lets Tab through even when it is listed', async () => {
    const warnings = captureWarnings();
    startGame('', '', 'Tab w');
    const next = mountMarkup('<input>').firstChild;
    await sendKeys({ press: 'Tab' });
    expect(document.activeElement === next).to.equal(true);
    expect(warnings.join()).to.include('Tab is left to the page');
  });

  for (const modifier of ['Control', 'Alt', 'Meta']) {
    for (const listed of [false, true]) {
      it(`${listed ? 'takes' : 'leaves'} a key pressed with ${listed ? 'a listed' : 'an unlisted'} ${modifier}`, async () => {
        captureWarnings();
        const { clock, game } = startGame('', '', listed ? `y ${modifier}Left` : 'y');
        const [taken, states] = [watchTakenKeys(), watchKey(game, 'KeyY')];
        await holdKey(modifier);
        await sendKeys({ press: 'y' });
        clock.refresh();
        expect([taken.includes('KeyY'), states]).to.deep.equal([
          listed,
          [listed ? 'pressed released' : ''],
        ]);
      });
    }
  }

  it('takes a key with Shift, which is no shortcut', async () => {
    const { clock, states } = startGame();
    await holdKey('Shift');
    await sendKeys({ press: 'W' });
    clock.refresh();
    expect(states).to.deep.equal(['pressed released']);
  });
});

describe('keys and pausing', () => {
  it('drops a press while paused, and leaves it to the page', async () => {
    const { clock, game, states } = startGame();
    const taken = watchTakenKeys();
    game.pause();
    await sendKeys({ press: 'w' });
    game.play();
    clock.refresh();
    expect([states, taken]).to.deep.equal([[''], []]);
  });

  it('hears the resume key in an ordinary listener, and gives the game no press for it', async () => {
    const { clock, game, states } = startGame('paused');
    game.addEventListener('keydown', () => game.play());
    const release = await holdKey('w');
    clock.refresh();
    await release();
    clock.refresh();
    expect(states).to.deep.equal(['down', 'released']);
  });

  it('shows a release that happened while paused', async () => {
    const { clock, game, states } = startGame();
    const release = await holdKey('w');
    clock.refresh();
    game.pause();
    await release();
    game.play();
    clock.refresh();
    expect(states).to.deep.equal(['down pressed', 'released']);
  });
});

describe('a held key', () => {
  const LOSSES = {
    'focus moves into the page': () => mountMarkup('<input>').firstChild.focus(),
    'focus moves into the overlay': (game) => game.firstChild.focus(),
    'focus moves to the button': (game) => game.shadowRoot.querySelector('button').focus(),
    'the element is removed': (game) => game.parentNode.append(game),
    'it is taken off the list': (game) => (game.keys = 'Space'),
    'Meta goes up': (game) => game.dispatchEvent(new KeyboardEvent('keyup', { key: 'Meta' })),
    'the tab is really hidden': () => hideTabFor(300),
  };
  for (const [cause, lose] of Object.entries(LOSSES)) {
    it(`is released once when ${cause}`, async () => {
      const { clock, game, states } = startGame('controls', '<input slot="overlay">');
      const release = await holdKey('w');
      clock.refresh();
      await lose(game);
      clock.refresh();
      await release();
      clock.refresh();
      expect(states).to.deep.equal(['down pressed', 'released', '']);
    });
  }

  it('is up after 30 s in a hidden tab, and the first dt is ordinary', async () => {
    const { clock, updates, states } = startGame();
    await holdKey('w');
    clock.refresh();
    setTabHidden(true);
    clock.spend(30_000);
    setTabHidden(false);
    clock.refresh();
    expect(states).to.deep.equal(['down pressed', 'released']);
    expectSame(updates[1].dt, 1 / 60);
  });
});
