import { expect } from '@open-wc/testing';
import { openDemo } from '../support/demo.js';
import { itOutsideWebKit } from '../support/driver.js';
import { until } from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { countDifferences, pixelsOf } from './pixels.js';

async function openFireworks() {
  const demo = await openDemo('fireworks', { manual: true });
  demo.clock.releaseTimers();
  const downloads = [];
  demo.view.HTMLAnchorElement.prototype.click = function () {
    downloads.push(this.href);
  };
  const nextDownload = async () => {
    await until(() => downloads.length > 0);
    return (await demo.view.fetch(downloads.shift())).blob();
  };
  return { ...demo, nextDownload, find: (id) => demo.page.getElementById(id) };
}

describe('the fireworks demo', () => {
  it('lets every spark die within two seconds', async () => {
    const { view, game } = await openFireworks();
    // Rockets may have burst on the real clock, so start from one burst alone.
    view.eval('sparks = []; burst({ x: 480, y: 200, hue: 30 })');
    const first = [...view.eval('sparks')];
    // Stepped, because a scene that has just been moved to the manual clock skips its first gap.
    for (let step = 0; step < 120; step += 1) game.step();
    const alive = new Set(view.eval('sparks'));
    expect(first).to.have.length(140);
    expect(first.filter((spark) => alive.has(spark))).to.deep.equal([]);
  });

  it('marks a rocket that is launched in a pause, and says so until it plays', async () => {
    const { game, clock, find } = await openFireworks();
    game.pause();
    clock.refresh(2);
    const before = pixelsOf(game.canvas);
    find('launch').click();
    clock.refresh(2);
    expect(countDifferences(before, pixelsOf(game.canvas))).to.be.above(100);
    expect(find('waiting').textContent).to.include('press play');
    game.play();
    clock.refresh(2);
    expect(find('waiting').textContent).to.equal('');
  });

  it('saves a picture at twice the size of the scene', async () => {
    const { find, nextDownload } = await openFireworks();
    find('save-picture').click();
    const { width, height } = await imageOf(nextDownload());
    expect([width, height]).to.deep.equal([1920, 1080]);
  });

  it('saves the very frame that is shown, though the show goes on', async () => {
    const { game, clock, find, nextDownload } = await openFireworks();
    // At this size the bitmap has the picture's pixels, one for one.
    game.style.cssText = `width: ${1920 / devicePixelRatio}px; max-width: none`;
    await until(() => {
      clock.refresh();
      return game.canvas.width === 1920;
    });
    const shown = pixelsOf(game.canvas);
    find('save-picture').click();
    const saved = pixelsOf(await imageOf(nextDownload()));
    expect(countDifferences(saved, shown)).to.equal(0);

    clock.refresh(2);
    expect(countDifferences(saved, pixelsOf(game.canvas))).to.be.above(1000);
  });

  itOutsideWebKit(
    'check codecs without crashing the browser',
    'shows progress, cancels, and saves a video',
    async () => {
      const { game, find, nextDownload } = await openFireworks();
      // A small scene keeps the encoding short.
      Object.assign(game, { width: 160, height: 90 });
      game.addEventListener('draw', () => find('progress').value > 0.1 && find('cancel').click());
      find('save-video').click();
      await until(() => find('status').textContent === 'Cancelled.');
      expect([game.running, find('progress').hidden]).to.deep.equal([true, true]);

      find('cancel').disabled = true;
      find('save-video').click();
      expect((await nextDownload()).type).to.equal('video/webm');
      expect(find('progress').value).to.equal(1);
    },
  );

  itOutsideWebKit(
    'check codecs without crashing the browser',
    'draws no ring in a video, for a rocket launched before it or during it',
    async () => {
      const { view, game, find, nextDownload } = await openFireworks();
      Object.assign(game, { width: 160, height: 90, paused: true });
      find('launch').click();
      // The rings are the scene's only arcs.
      let rings = 0;
      const notes = new Set();
      view.CanvasRenderingContext2D.prototype.arc = () => (rings += !find('progress').hidden);
      game.addEventListener('draw', ({ frame }) => {
        if (find('progress').value === 0 || find('progress').hidden || frame % 30 > 1) return;
        game.canvas.click();
        notes.add(find('waiting').textContent);
      });
      find('save-video').click();
      await nextDownload();
      expect([rings, [...notes]]).to.deep.equal([0, ['']]);
    },
  );

  itOutsideWebKit(
    'check codecs without crashing the browser',
    'stays where the visitor has scrolled to while it saves',
    async () => {
      const { view, page, game, find, nextDownload } = await openFireworks();
      Object.assign(game, { width: 160, height: 90 });
      find('save-video').click();
      view.scrollTo(0, 1500);
      await nextDownload();
      // Browsers keep the text in view in its place, which may change the number a little.
      expect(view.scrollY).to.be.closeTo(1500, 100);
      expect(page.activeElement.id).to.equal('save-video');
    },
  );
});
