// Some suites run a second time, in a page whose import map puts the core in place of the full element.
import { expect } from '@open-wc/testing';

export const isCore = document.documentElement.dataset.entry === 'core';

/** `it`, but skipped against the core if a feature is given. */
export function itNeeding(feature) {
  if (!isCore || !feature) return it;
  return (title, test) => it.skip(`${title} (the core has no ${feature})`, test);
}

/** `it`, for a case that takes seconds and would prove nothing more against the core. */
export function itOnce(title, test) {
  if (isCore) it.skip(`${title} (slow, and run against the full element)`, test);
  else it(title, test);
}

/** The first attribute in some markup that the core lacks. */
export const featureIn = (attributes) => /\b(lazy|controls|pointer)\b/.exec(attributes)?.[0];

if (isCore) {
  before('the tag is the core', async () => {
    const { GameCanvasElement } = await import('../../src/core-entry.ts');
    expect(customElements.get('game-canvas') === GameCanvasElement).to.equal(true);
  });
}
