import { expect, oneEvent } from '@open-wc/testing';
import { devtools, itInChromium } from '../support/driver.js';
import { moduleUrl } from '../support/held.js';
import { fakeReducedMotion } from '../support/media.js';
import { afterTest, replaceProperty, startScene } from '../support/page.js';
import { marksIn } from '../support/picture.js';
import { openScriptPage, PLACES } from '../worker/support.js';

const FIGURE = 'controls duration="10" poster-time="4"';

function startHeld(attributes = FIGURE) {
  const setReduced = fakeReducedMotion(true);
  return { ...startScene(attributes), setReduced };
}

describe('poster-time', () => {
  it('is shown under reduced motion, and the figure then plays from 0', () => {
    const { clock, game } = startHeld();
    expect([game.time, game.running]).to.deep.equal([4, false]);
    game.posterTime = '1500ms';
    expect(game.time).to.equal(1.5);
    game.play();
    clock.refresh();
    expect(game.time).to.equal(1 / 60);
  });

  for (const time of [0, 7]) {
    it(`gives way to a seek to ${time}`, () => {
      const { game } = startHeld();
      game.time = time;
      game.duration = 9;
      game.play();
      expect(game.time).to.equal(time);
    });
  }

  it('is left when the preference goes, and not gone back to once the figure has played', () => {
    const { clock, game, setReduced } = startHeld();
    setReduced(false);
    clock.refresh();
    setReduced(true);
    expect(game.time).to.equal(1 / 60);
  });

  it('is shown again for a new scene, and never without the hold', () => {
    const { game } = startHeld();
    game.scene = { draw() {} };
    game.scene = { draw() {} };
    expect(game.time).to.equal(4);
    game.controls = false;
    expect(game.time).to.equal(0);
  });

  for (const [place, where] of PLACES) {
    it(`has a simulation run there ${place}`, async () => {
      const { view, mount } = await openScriptPage();
      replaceProperty(view, 'matchMedia', (text) =>
        Object.assign(new EventTarget(), { matches: text.includes('reduce') }),
      );
      const src = await moduleUrl(`export const setup = () => ({ x: 0 });
        export const update = ({ state }) => (state.x += 1);
        export const draw = ({ ctx, state }) => ctx.fillRect(state.x, 0, 1, 1);`);
      const game = mount(
        `${FIGURE} ${where} simulation fps="2" width="20" height="1" src="${src}"`,
      );
      await oneEvent(game, 'seeked');
      expect(await marksIn(game.toBlob())).to.deep.equal([[8]]);
    });
  }

  itInChromium('emulate print', 'has the poster printed, unless the figure is paused', async () => {
    const { game } = startScene(FIGURE, '<p slot="poster">A wave</p>');
    const isShown = () => [
      game.firstChild.offsetWidth > 0,
      getComputedStyle(game.canvas).visibility === 'visible',
    ];
    const states = [isShown()];
    afterTest(() => devtools('Emulation.setEmulatedMedia', { media: '' }));
    await devtools('Emulation.setEmulatedMedia', { media: 'print' });
    states.push(isShown());
    game.pause();
    expect([...states, isShown()]).to.deep.equal([
      [false, true],
      [true, false],
      [false, true],
    ]);
  });
});
