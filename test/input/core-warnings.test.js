import { expect } from '@open-wc/testing';
import { held } from '../support/held.js';
import { openFrame, rendered, replaceProperty } from '../support/page.js';

const NAMES = ['data-press', 'data-stick', 'data-game-menu'];
const OVERLAY = NAMES.map((name) => `<p slot="overlay"><b ${name}></b></p>`).join('');

describe('the core', () => {
  for (const when of ['at the start', 'later']) {
    it(`warns once of each on-screen control that comes ${when}`, async () => {
      const { url, release } = held('html', {
        start: '<body><script src="/dist/game-canvas.core.min.js"></script>',
        end: '',
      });
      await release();
      const { contentWindow: view, contentDocument: page } = await openFrame({ src: url });
      const warnings = [];
      replaceProperty(view.console, 'warn', (message) => warnings.push(message));
      page.body.innerHTML = `<game-canvas>${when === 'later' ? '' : OVERLAY}</game-canvas>`;
      await rendered();
      expect(warnings.length).to.equal(when === 'later' ? 0 : 3);
      page.body.firstChild.innerHTML = OVERLAY + OVERLAY;
      await rendered();
      expect(warnings.map((text) => /(\S+) is not in the core/.exec(text)[1])).to.deep.equal(NAMES);
    });
  }
});
