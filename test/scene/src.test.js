import { expect, oneEvent } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { moduleUrl } from '../support/held.js';
import { afterTest, mount, record, rendered, replaceProperty, until } from '../support/page.js';
import { captureLoggedErrors, failureOf } from '../support/scenes.js';

const naming = (name) =>
  moduleUrl(`export default (game) => ({ draw: () => (game.title = '${name}') });`);
const wasFetched = (url) => performance.getEntriesByName(new URL(url, location).href).length > 0;

describe('src', () => {
  it('runs a module, gives way to scene, and comes back', async () => {
    const game = mount(`src="${await naming('src')}"`);
    await until(() => game.title === 'src');
    game.scene = { draw: () => (game.title = 'scene') };
    await until(() => game.title === 'scene');
    const { frame } = game;
    game.src = await naming('next');
    expect(game.frame).to.be.at.least(frame);
    game.scene = null;
    await until(() => game.title === 'next');
  });

  it('works on a page whose script has a variable called origin', async () => {
    replaceProperty(window, 'origin', { x: 0, y: 0 });
    const game = mount(`src="${await naming('a')}"`);
    await until(() => game.title === 'a');
  });

  it('is not fetched while the element is detached or asleep', async () => {
    const src = await naming('a');
    Object.assign(document.createElement('game-canvas'), { src });
    const game = mount(`lazy hidden src="${src}"`);
    await rendered();
    await rendered();
    expect(wasFetched(src)).to.equal(false);
    game.hidden = false;
    await until(() => game.title === 'a');
    expect(wasFetched(src)).to.equal(true);
  });

  const RUNS = 'window.foreignCodeRan = true';
  for (const [kind, address] of Object.entries({
    'another origin': async () => `${await executeServerCommand('second-origin')}a.js`,
    'another origin without a scheme': async () =>
      `${await executeServerCommand('second-origin')}a.js`.replace('http:', ''),
    'data:': () => `data:text/javascript,${RUNS}`,
    'DATA: after a tab': () => `\tDATA:text/javascript,${RUNS}`,
    'blob:': () => URL.createObjectURL(new Blob([RUNS], { type: 'text/javascript' })),
    'javascript:': () => `javascript:${RUNS}`,
  })) {
    it(`refuses ${kind}, and points to scene`, async () => {
      captureLoggedErrors();
      const game = Object.assign(mount(), { src: await address() });
      const { message } = await oneEvent(game, 'error');
      expect(message).to.include("page's own origin").and.include('game.scene');
      expect([wasFetched(game.src), window.foreignCodeRan]).to.deep.equal([false, undefined]);
    });
  }

  it('refuses a relative URL that a base element sends elsewhere', async () => {
    captureLoggedErrors();
    const base = Object.assign(document.createElement('base'), {
      href: await executeServerCommand('second-origin'),
    });
    afterTest(() => base.remove());
    document.head.append(base);
    expect((await oneEvent(mount('src="a.js"'), 'error')).message).to.include('own origin');
  });

  it('says to serve the folder for a file', async () => {
    captureLoggedErrors();
    expect((await oneEvent(mount('src="file:///figures/a.js"'), 'error')).message).to.include(
      'Serve the folder',
    );
  });
});

describe('a scene that fails', () => {
  for (const [kind, address, cause] of [
    ['is missing', () => '/test/scene/Missing.js', 'is served as JavaScript'],
    ['has a syntax error', () => moduleUrl('export default {'), 'SyntaxError'],
    [
      'throws when it is loaded',
      () => moduleUrl('throw new RangeError("too far")'),
      'RangeError: too far',
    ],
    [
      'throws in its function',
      () => moduleUrl('export default () => { throw "no luck" }'),
      'no luck',
    ],
  ]) {
    it(`because it ${kind} fires and logs one error, and stays at its poster until src changes`, async () => {
      const logged = captureLoggedErrors();
      const src = await address();
      const game = mount(`src="${src}" controls duration="1"`, '<p slot="poster">Wait</p>');
      const [errors, frames] = [record(game, 'error'), record(game, 'update', 'draw')];
      const controls = () => game.shadowRoot.querySelectorAll('button, input').length;
      expect(controls()).to.equal(2);
      const rejections = await Promise.all(
        [game.toBlob(), game.frames({ count: 1 }).next()].map(failureOf),
      );
      game.parentNode.append(game);
      game.step();
      await rendered();
      expect([errors.length, frames.length, controls(), game.firstChild.offsetWidth]).to.deep.equal(
        [1, 0, 0, 300],
      );
      const [event] = errors;
      expect(event).to.be.instanceOf(ErrorEvent).and.include({ bubbles: false });
      expect(event.message).to.include(new URL(src, location).href).and.include(cause);
      expect([...logged, ...rejections].map((error) => error === event.error)).to.deep.equal([
        true,
        true,
        true,
      ]);

      game.src = await naming('mended');
      await until(() => game.title === 'mended');
      expect(controls()).to.equal(2);
    });
  }

  it('after it was replaced is not reported', async () => {
    const logged = captureLoggedErrors();
    const game = mount();
    const errors = record(game, 'error');
    game.scene = () => {
      game.scene = { draw() {} };
      throw new Error('too late');
    };
    await until(() => game.frame > 0);
    expect([...errors, ...logged]).to.deep.equal([]);
  });
});
