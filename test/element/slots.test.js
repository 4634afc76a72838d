import { expect } from '@open-wc/testing';
import { devtools, itInChromium } from '../support/driver.js';
import { held } from '../support/held.js';
import {
  captureWarnings,
  manualClock,
  mount,
  mountMarkup,
  RED,
  rendered,
  startScene,
  until,
} from '../support/page.js';
import { boxOf, screenshot, settle } from '../support/picture.js';

describe('the overlay and other children', () => {
  it('lays overlay children over the picture, and only they take the pointer', async () => {
    const { game } = startScene(
      '',
      '<div slot="overlay" style="width: 50px; height: 50px; background: red"></div>',
    );
    game.ondraw = ({ ctx }) => ctx.fillRect(0, 0, 300, 150);
    game.step();
    const { left, top } = game.getBoundingClientRect();
    expect((await screenshot(game))(25, 25)).to.deep.equal(RED);
    expect(document.elementFromPoint(left + 25, top + 25)).to.equal(game.firstChild);
    expect(game.shadowRoot.elementFromPoint(left + 100, top + 25)).to.equal(game.canvas);
  });

  it('lets the pointer through to the page under pointer-events: none', () => {
    const game = mount('style="pointer-events: none"');
    const { left, top } = game.getBoundingClientRect();
    expect(document.elementFromPoint(left + 100, top + 25) === game.parentNode).to.equal(true);
  });

  it("makes other children the canvas's fallback content", () => {
    const game = mount('', '<p>A square moves to the right.</p>');
    expect(game.firstChild.assignedSlot.parentNode).to.equal(game.canvas);
    const { left, top } = game.getBoundingClientRect();
    expect(document.elementFromPoint(left + 5, top + 25) === game).to.equal(true);
  });

  itInChromium(
    'read the accessibility tree',
    'has its fallback content read out, after a move too',
    async () => {
      async function spokenNames() {
        await rendered();
        const { nodes } = await devtools('Accessibility.getFullAXTree');
        return nodes.map(({ name }) => name?.value);
      }
      const game = mount('role="group" aria-label="A figure"', '<p>A square moves.</p>');
      expect(await spokenNames()).to.include('A square moves.');
      mountMarkup('').append(game);
      expect(await spokenNames()).to.include('A square moves.');
    },
  );

  it('lets the page style both parts', () => {
    const holder = mountMarkup(`<game-canvas controls></game-canvas>
      <style>game-canvas::part(canvas), game-canvas::part(button) { background: rgb(1, 2, 3) }</style>`);
    const parts = [...holder.firstChild.shadowRoot.querySelectorAll('canvas, button')];
    expect(parts.map((part) => getComputedStyle(part).backgroundColor)).to.deep.equal([
      'rgb(1, 2, 3)',
      'rgb(1, 2, 3)',
    ]);
  });
});

describe('assets', () => {
  const asset = (url, extra = '') => `<img slot="assets" ${extra} src="${url}">`;

  for (const extra of ['', 'loading="lazy"']) {
    it(`holds the first frame until every hidden <img ${extra}> has loaded`, async () => {
      const clock = manualClock();
      const [first, second] = [held('png'), held('png')];
      const game = mount('', asset(first.url, extra) + asset(second.url, extra));
      first.release();
      await until(() => game.firstChild.naturalWidth > 0);
      clock.run(1);
      expect([game.frame, game.running, clock.pendingFrames]).to.deep.equal([0, false, 0]);
      second.release();
      await until(() => game.running);
      clock.refresh();
      expect([game.time, game.lastChild.naturalWidth]).to.deep.equal([1 / 60, 96]);
      expect(boxOf(game.lastChild)).to.deep.equal([0, 0]);
    });
  }

  it('warns once with the URL of a missing image, and starts', async () => {
    const warnings = captureWarnings();
    const game = mount('', asset('/test/support/random.js') + asset('/demo/shared/chicken.png'));
    await until(() => game.frame > 0);
    game.parentNode.append(game);
    await rendered();
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include(`${location.origin}/test/support/random.js`);
  });

  it('warns of an image that had failed before it was added', async () => {
    const warnings = captureWarnings();
    const image = Object.assign(new Image(), { slot: 'assets', src: 'data:image/png,broken' });
    await new Promise((resolve) => (image.onerror = resolve));
    const game = mount();
    game.append(image);
    await until(() => game.frame > 0);
    expect(warnings).to.have.length(1);
  });

  it('waits for an image added just after connection, even when stepped, until it is removed', async () => {
    const clock = manualClock();
    const image = held('png');
    const game = mount();
    game.innerHTML = asset(image.url);
    game.step();
    await settle(clock);
    expect(game.frame).to.equal(1);
    game.replaceChildren();
    await settle(clock);
    expect(game.frame).to.equal(2);
    await image.release();
  });

  it('waits for an image whose source is set after connection', async () => {
    const clock = manualClock();
    const image = held('png');
    const game = mount('', '<img slot="assets">');
    await rendered();
    game.firstChild.src = image.url;
    await settle(clock);
    expect(game.frame).to.equal(0);
    await image.release();
    await until(() => game.running);
  });

  it('does not stop for an image added after the first frame, or one without a source', async () => {
    const image = held('png');
    const { clock, game } = startScene('', '<img slot="assets">');
    game.innerHTML = asset(image.url);
    await settle(clock);
    expect(game.frame).to.equal(2);
    await image.release();
  });

  for (const [ending, rest] of [
    ['more of the page', '<p>More</p>'],
    ['the end of the page', ''],
  ]) {
    it(`waits for images that the parser has not reached, followed by ${ending}`, async () => {
      const image = held('png');
      const page = held('html', {
        start:
          '<script src="/dist/game-canvas.min.js"></script><p>Text</p>' +
          '<script>document.documentElement.append(document.createElement("div"))</script><game-canvas>',
        end: `${asset(image.url)}</game-canvas>${rest}`,
      });
      const frame = mountMarkup(`<iframe src="${page.url}"></iframe>`).firstChild;
      const find = (selector) => frame.contentDocument?.querySelector(selector);
      await until(() => find('game-canvas'));
      await rendered();
      expect([find('game-canvas').frame, find('game-canvas').running]).to.deep.equal([0, false]);
      page.release();
      await until(() => find('img'));
      await rendered();
      expect(find('game-canvas').frame).to.equal(0);
      image.release();
      await until(() => find('game-canvas').frame > 0);
    });
  }

  it('does not wait for the rest of a page that is still loading', async () => {
    const page = held('html', {
      start:
        '<script src="/dist/game-canvas.min.js"></script><div><game-canvas></game-canvas></div><p>Text</p>',
      end: '',
    });
    const frame = mountMarkup(`<iframe src="${page.url}"></iframe>`).firstChild;
    await until(() => frame.contentDocument?.querySelector('game-canvas')?.running);
    expect(frame.contentDocument.readyState).to.equal('loading');
    await page.release();
  });
});
