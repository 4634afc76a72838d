import { expect } from '@open-wc/testing';
import { WHEN_READY } from '../../src/engine/export-hooks.ts';
import { held } from '../support/held.js';
import { afterTest, mount, record, rendered, until } from '../support/page.js';

describe('assets', () => {
  it('are each looked at a few times, however many there are', async () => {
    const { prototype } = HTMLImageElement;
    const original = Object.getOwnPropertyDescriptor(prototype, 'complete');
    afterTest(() => Object.defineProperty(prototype, 'complete', original));
    let checks = 0;
    Object.defineProperty(prototype, 'complete', {
      get() {
        checks += 1;
        return original.get.call(this);
      },
    });
    const picture = await (await fetch('/demo/shared/chicken.png')).blob();
    for (const count of [100, 1000]) {
      checks = 0;
      const urls = Array.from({ length: count }, () => URL.createObjectURL(picture));
      const game = mount('', urls.map((url) => `<img slot="assets" src="${url}">`).join(''));
      const progress = record(game, 'progress');
      await until(() => game.frame > 0 && progress.length === count);
      expect(progress.map(({ loaded }) => loaded)).to.deep.equal(urls.map((_, at) => at + 1));
      expect(checks / count, `checks of each of ${count}`).to.be.within(1, 20);
      urls.forEach((url) => URL.revokeObjectURL(url));
    }
  });

  for (const [name, change] of Object.entries({
    'is removed': (image) => image.remove(),
    'loses its src': (image) => image.removeAttribute('src'),
    'leaves the slot': (image) => image.parentElement.removeAttribute('slot'),
  })) {
    for (const place of ['connected', 'detached']) {
      it(`end the wait of a ${place} element when the pending file ${name}`, async () => {
        const { url, release } = held('png');
        afterTest(release);
        const game = mount('', `<div slot="assets"><img src="${url}"></div>`);
        let isReady = false;
        game[WHEN_READY]().then(() => (isReady = true));
        if (place === 'detached') game.remove();
        await rendered();
        expect(isReady).to.equal(false);
        change(game.querySelector('img'));
        await until(() => isReady);
      });
    }
  }
});
