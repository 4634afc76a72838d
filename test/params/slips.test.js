import { expect } from '@open-wc/testing';
import { captureWarnings, mount, mountMarkup, rendered } from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { startFigure } from './support.js';

const GameCanvas = customElements.get('game-canvas');
const warningOf = (slip, name) =>
  `<game-canvas>: ${slip} is not an attribute, and is ignored. Write ${name}.`;

describe('a slip in the name of an attribute', () => {
  for (const [place, where] of PLACES) {
    it(`is named once ${place}, whenever it comes`, async () => {
      const { game, warnings, page } = await startFigure(`${where} frameskip param-from="#a"`);
      for (const value of [1, 2]) game.setAttribute('maxLag', value);
      await rendered();
      page.body.append(game);
      await rendered();
      expect(warnings).to.deep.equal([
        warningOf('frameskip', 'frame-skip'),
        warningOf('param-from', 'params-from'),
        warningOf('maxlag', 'max-lag'),
      ]);
    });
  }

  it('is known for every name with a hyphen', () => {
    const warnings = captureWarnings();
    const names = GameCanvas.observedAttributes.filter((name) => /^(?!aria-).*-/.test(name));
    const slips = names.map((name) => name.replaceAll('-', ''));
    mount(slips.join(' '));
    expect(slips).to.include('noclear');
    expect(warnings).to.deep.equal(slips.map((slip, index) => warningOf(slip, names[index])));
  });

  it("is not seen in other attributes, or in a subclass's own", () => {
    const warnings = captureWarnings();
    customElements.define(
      'own-slip',
      class extends GameCanvas {
        static properties = { keepsInk: { attribute: 'noclear' } };
      },
    );
    mountMarkup('<own-slip noclear key="a" action="b" data-maxlag="1" no-clear maxlag></own-slip>');
    expect(warnings).to.deep.equal([warningOf('maxlag', 'max-lag')]);
  });
});
