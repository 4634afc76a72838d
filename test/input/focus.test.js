import { expect } from '@open-wc/testing';
import { executeServerCommand, sendKeys } from '@web/test-runner-commands';
import { clickAt, middleOf, placeIn } from '../support/driver.js';
import {
  afterTest,
  BLACK,
  mount,
  mountMarkup,
  openFrame,
  RED,
  rendered,
  until,
} from '../support/page.js';
import { screenshot } from '../support/picture.js';

const hasFocus = (game) => document.activeElement === game && !game.shadowRoot.activeElement;

describe('focus', () => {
  it('comes by Tab or a click with keys, and never by itself', async () => {
    const [before, game] = mountMarkup(
      '<input><game-canvas keys="Space" pointer></game-canvas>',
    ).children;
    before.focus();
    game.play();
    await rendered();
    expect(hasFocus(game)).to.equal(false);
    await sendKeys({ press: 'Tab' });
    expect(hasFocus(game)).to.equal(true);
    before.focus();
    await clickAt(middleOf(game));
    expect(hasFocus(game)).to.equal(true);
  });

  it('has a ring that the picture does not paint over', async () => {
    const game = mount('keys="Space" style="outline: 4px solid red; outline-offset: -4px"');
    game.ondraw = ({ ctx, width, height }) => ctx.fillRect(0, 0, width, height);
    await until(() => game.frame > 0);
    const colourAt = await screenshot(game);
    expect([colourAt(2, 50), colourAt(6, 50)]).to.deep.equal([RED, BLACK]);
  });

  it('is offered only while there are keys', () => {
    const game = mount('keys="Space"');
    expect(game.getAttribute('tabindex')).to.equal('0');
    game.keys = null;
    expect(game.hasAttribute('tabindex')).to.equal(false);
  });

  it("respects the author's tabindex, whether set before or after", () => {
    const [before, after] = [mount('keys="Space" tabindex="-1"'), mount('keys="Space"')];
    after.setAttribute('tabindex', '0');
    before.keys = after.keys = null;
    expect([before, after].map((game) => game.getAttribute('tabindex'))).to.deep.equal(['-1', '0']);
  });

  it('is brought back by play() from the overlay and the button, only with keys', () => {
    const game = mount('keys="Space" controls', '<button slot="overlay">Resume</button>');
    for (const control of [game.firstChild, game.shadowRoot.querySelector('button')]) {
      control.focus();
      game.play();
      expect(hasFocus(game)).to.equal(true);
    }
    Object.assign(game, { tabIndex: 0, keys: null });
    game.firstChild.focus();
    game.play();
    expect(hasFocus(game)).to.equal(false);
  });

  it('works in an iframe from a second port, which may not touch the page round it', async () => {
    const reports = [];
    const listener = ({ data }) => reports.push(data);
    addEventListener('message', listener);
    afterTest(() => removeEventListener('message', listener));
    const src = await executeServerCommand('second-origin');
    const frame = await openFrame({ src });
    expect(frame.contentDocument).to.equal(null);
    await until(() => reports.includes('running'));
    await rendered();
    await clickAt(placeIn(frame, 100, 60));
    await until(() => reports.includes('focused'));
    await sendKeys({ press: 'ArrowUp' });
    await until(() => reports.includes('pressed'));
    expect(reports).to.deep.equal(['running', 'focused', 'pressed']);
  });
});
