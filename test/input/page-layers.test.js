import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { watchTakenKeys } from '../support/input.js';
import { manualClock, mount, mountMarkup } from '../support/page.js';

const GAME = 'keys="ArrowDown w" keys-from="page" pause-keys="Escape p"';
const DIALOG = '<dialog><button>Close</button></dialog>';
const add = (markup) => mountMarkup(markup).firstChild;
const escape = () => sendKeys({ press: 'Escape' });

describe('under keys-from="page", the page', () => {
  for (const [where, open] of [
    ['in the document', () => add(DIALOG)],
    [
      'in a shadow tree',
      () =>
        Object.assign(mountMarkup('').attachShadow({ mode: 'open' }), { innerHTML: DIALOG })
          .firstChild,
    ],
  ]) {
    it(`keeps every key for a modal dialog ${where}, until Escape has closed it`, async () => {
      const [game, dialog, taken] = [mount(GAME), open(), watchTakenKeys()];
      dialog.showModal();
      for (const press of ['ArrowDown', 'w', 'p', 'Escape']) await sendKeys({ press });
      expect([taken, dialog.open, game.paused]).to.deep.equal([[], false, false]);
      await escape();
      expect(game.paused).to.equal(true);
    });
  }

  it('keeps Escape for a modal dialog that has lost its focused control', async () => {
    const [game, dialog] = [mount(GAME), add(DIALOG)];
    dialog.showModal();
    dialog.firstChild.remove();
    await escape();
    expect([dialog.open, game.paused]).to.deep.equal([false, false]);
  });

  for (const [kind, expected] of [
    ['auto', ['ArrowDown']],
    ['manual', ['ArrowDown', 'Escape']],
  ]) {
    it(`gives up [${expected}] beside an open ${kind} popover`, async () => {
      const [game, popover, taken] = [
        mount(GAME),
        add(`<p popover="${kind}">Tip</p>`),
        watchTakenKeys(),
      ];
      game.focus();
      popover.showPopover();
      for (const press of ['ArrowDown', 'Escape']) await sendKeys({ press });
      expect([taken, popover.matches(':popover-open')]).to.deep.equal([
        expected,
        kind === 'manual',
      ]);
    });
  }

  for (const [markup, expected] of [
    ['<div role="menu"><button role="menuitem">A</button></div>', ['KeyW']],
    ['<div role="listbox"><button role="option">A</button></div>', ['KeyW']],
    ['<p><button aria-haspopup="menu" aria-expanded="true">A</button></p>', ['KeyW']],
    ['<div role="dialog" aria-modal="true"><button>A</button></div>', []],
    [
      '<p><button aria-haspopup="menu" aria-expanded="false">A</button></p>',
      ['ArrowDown', 'KeyW', 'Escape'],
    ],
  ]) {
    it(`gives up [${expected}] from ${markup}`, async () => {
      mount(GAME);
      const taken = watchTakenKeys();
      add(markup).firstChild.focus();
      for (const press of ['ArrowDown', 'w', 'Escape']) await sendKeys({ press });
      expect(taken).to.deep.equal(expected);
    });
  }

  for (const [when, wait] of [
    ['a while later', (clock) => clock.runTimers(1)],
    ['after another press', () => sendKeys({ press: 'q' })],
  ]) {
    it(`closes a dialog that it opened over a paused game ${when}, and no more`, async () => {
      const [clock, game, dialog] = [manualClock(), mount(GAME), add(DIALOG)];
      game.pause();
      await wait(clock);
      dialog.showModal();
      await escape();
      expect([dialog.open, game.paused]).to.deep.equal([false, true]);
    });
  }
});

describe('under keys-from="page", a game', () => {
  for (const [where, slot, schedule] of [
    ['in its overlay', 'slot="overlay"', (show) => show()],
    ['elsewhere', '', (show) => show()],
    ['that a framework shows later', '', queueMicrotask],
  ]) {
    it(`resumes from its own modal pause menu ${where}`, async () => {
      const [game, menu] = [mount(GAME), add(`<dialog ${slot}><button>Go</button></dialog>`)];
      if (slot) game.append(menu);
      game.addEventListener('pause', () => schedule(() => menu.showModal()));
      game.addEventListener('play', () => menu.close());
      for (const press of ['Escape', 'p']) {
        await sendKeys({ press });
        expect([game.paused, menu.open]).to.deep.equal([true, true]);
        await sendKeys({ press });
        expect([game.paused, menu.open]).to.deep.equal([false, false]);
      }
    });
  }

  it('is not resumed behind a dialog that came with the pause and that play leaves open', async () => {
    const [game, dialog] = [mount(GAME), add(DIALOG)];
    game.pause();
    dialog.showModal();
    await escape();
    expect([game.paused, dialog.open]).to.deep.equal([false, false]);
  });

  it('keeps its keys inside a modal dialog, but not under a second one', async () => {
    const [below, above] = [add(DIALOG), add(DIALOG)];
    const own = add(`<dialog><button>Close</button><game-canvas ${GAME}></game-canvas></dialog>`);
    const taken = watchTakenKeys();
    below.showModal();
    own.showModal();
    for (const press of ['w', 'Escape', 'q']) await sendKeys({ press });
    above.showModal();
    await escape();
    expect([taken, own.lastChild.paused, own.open, above.open]).to.deep.equal([
      ['KeyW', 'Escape'],
      true,
      true,
      false,
    ]);
  });
});
