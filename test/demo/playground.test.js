import { expect } from '@open-wc/testing';
import { GameCanvasElement } from '../../src/element.ts';
import { openDemo } from '../support/demo.js';
import { record } from '../support/page.js';

describe('the playground', () => {
  it('has a control for every attribute', async () => {
    const { page } = await openDemo('playground');
    const names = [...page.querySelectorAll('form [name]')].map(({ name }) => name);
    expect(names).to.have.members(
      GameCanvasElement.observedAttributes.filter((name) => name !== 'tabindex'),
    );
  });

  it('shows the markup, and that a paused scene is still drawn', async () => {
    const { page, game, clock } = await openDemo('playground', { manual: true });
    page.querySelector('[name=paused]').click();
    const events = record(game, 'update', 'draw');
    clock.refresh(2);
    expect(events.map(({ type }) => type)).to.deep.equal(['draw', 'draw']);
    expect(page.querySelector('#markup').textContent).to.match(
      /^<game-canvas paused width="320" height="200".*><\/game-canvas>$/,
    );
  });
});
